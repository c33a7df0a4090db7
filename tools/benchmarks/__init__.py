"""The measurements in docs/figures.md."""
