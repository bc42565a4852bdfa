"""Simulations: the request, and the `referee simulate` command."""
