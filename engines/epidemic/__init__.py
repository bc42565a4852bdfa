"""Epidemic, a cooperative game by Marek J. Kolcun."""
