"""Downloads a file that uv.lock names. It uses only the standard library."""

import hashlib
import re
import sys
import urllib.request

from tools import ROOT

LOCK = ROOT / "uv.lock"


def download(name_pattern: str) -> bytes:
    pattern = rf'url = "(\S+/{name_pattern})", hash = "sha256:(\w+)"'
    found = re.search(pattern, LOCK.read_text(encoding="utf-8"))
    if not found:
        sys.exit(f"uv.lock names no file like {name_pattern}")
    with urllib.request.urlopen(found[1]) as response:
        data: bytes = response.read()
    if hashlib.sha256(data).hexdigest() != found[2]:
        sys.exit(f"{found[1]} does not match its checksum in uv.lock")
    return data
