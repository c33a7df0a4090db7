"""The exact solver, for plain drops on seven columns and six rows."""
