"""Hunch: roll your own secret card with a die, or guess somebody else's."""
