"""The screens of After Hours."""
