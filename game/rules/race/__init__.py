"""Race to 21, on its plain course and on twisted ones."""
