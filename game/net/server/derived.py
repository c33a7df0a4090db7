"""The page's files that are made from the game's own data, so that nothing is written twice."""


def derived_files() -> dict[str, bytes]:
    """By the name under `web/`, such as `words/de.json`. It is asked once."""
    return {}
