"""Referee's rules and bots as a Python library."""
