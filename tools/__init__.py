"""The developers' tools. Run one as `uv run -m tools.PACKAGE.MODULE`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
