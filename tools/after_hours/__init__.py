"""Self-play that measures the balance of After Hours."""
