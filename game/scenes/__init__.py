"""The screens and cards of the scene stack."""
