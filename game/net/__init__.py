"""Play between two machines. docs/server.md describes the protocol."""
