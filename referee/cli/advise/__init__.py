"""`referee advise`."""
