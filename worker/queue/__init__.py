"""Jobs in Redis, and the RQ worker that takes turns at them."""
