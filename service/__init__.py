"""The HTTP API and the `referee` command."""
