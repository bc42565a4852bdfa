class SimulationError(Exception):
    """A user's bot or file stopped a simulation. The message names the cause."""
