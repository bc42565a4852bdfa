"""The operations that need no server. The service, the library and the offline build share them."""
