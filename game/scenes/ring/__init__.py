"""The arena of Race to 21."""
