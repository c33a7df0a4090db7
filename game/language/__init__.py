"""The languages, their catalogues, and facts about writing systems."""
