"""Review, Retry and History."""
