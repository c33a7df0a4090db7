"""The `neon-parlor` command, and its `analyze` and `serve`."""
