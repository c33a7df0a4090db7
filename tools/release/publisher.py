"""Who publishes a build, and where. The project itself has no address and no maintainer.

The defaults are under `.invalid`, a name that is reserved never to exist.
"""

import os

_NO_HOST = "neon-parlor.invalid"


def homepage() -> str:
    return (os.environ.get("NEON_PARLOR_HOMEPAGE") or f"https://{_NO_HOST}").rstrip("/")


def source_files() -> str:
    """The address under which this version's files lie as they do in a checkout."""
    return (os.environ.get("NEON_PARLOR_FILES") or homepage()).rstrip("/")


def maintainer() -> str:
    nobody = f"The Neon Parlor developers <nobody@{_NO_HOST}>"
    return os.environ.get("NEON_PARLOR_MAINTAINER") or nobody
