"""After Hours: a run of nine tables against the house, with charms."""
