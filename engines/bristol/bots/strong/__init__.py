"""The `strong` bot: deduces where the cards may be, then plays its options out."""
