"""gunicorn, as the supervisor runs it."""
