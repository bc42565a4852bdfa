"""The bots, which are given only the view of the seat to act."""
