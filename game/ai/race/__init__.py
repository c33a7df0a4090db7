"""Solves, makes and plays the courses of Race to 21."""
