"""The Gauntlet: races on twisted courses."""
