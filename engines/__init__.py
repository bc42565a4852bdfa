"""The rules and the bots. No I/O, no clock and no global randomness."""
