"""The Redis client: its connections, health, shards and wake-ups."""
