"""The rules, with a file for each subject of the rulebook."""
