"""What learning and search libraries need: numbered actions and observations."""
