"""The rules: state, set-up and turn order, then a file for each subject of the rulebook."""
