"""Bristol 1350, a race with hidden information by Travis Hancock (Facade Games)."""
