"""The operations of the API. One table of them drives both Flask and the reference."""
