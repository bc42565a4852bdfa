"""Jobs: how they are stored, queued and run."""
