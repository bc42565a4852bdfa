"""A league for Bristol 1350: players in several styles, and how `strong` fares among them."""
