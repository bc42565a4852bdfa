"""Games that untrusted clients carry without reading, changing or rewinding them."""
