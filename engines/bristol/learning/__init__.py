"""What learning and search libraries need: numbered actions, observations and samples."""
