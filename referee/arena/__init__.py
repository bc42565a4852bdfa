"""The job that lets bots play whole games."""
