"""The pages: a playground and an interactive reference, both clients of the public API."""
