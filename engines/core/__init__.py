"""What every game is built from: wire types, chance, refusals and the bare rules."""
