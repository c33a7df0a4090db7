"""Play between two machines. docs/network.md describes the protocol."""
