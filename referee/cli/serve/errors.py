class StartError(Exception):
    """The service cannot start. The message names the cause and the remedy."""
