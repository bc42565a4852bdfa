"""The JSON types, and the conversions between them and the core state."""
