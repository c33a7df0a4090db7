"""Play between two machines. docs/protocol.md describes the protocol."""
