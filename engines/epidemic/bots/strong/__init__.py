"""The `strong` bot: a solver that looks for a certain win, and else for the best odds."""
