"""The `easy` and `strong` bots."""
