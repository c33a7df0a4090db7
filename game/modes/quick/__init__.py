"""The quick round, with its tokens, shop and hints."""
