import re

from game.net.protocol.limits import DAY, Limits
from tests.support import ROOT


def test_the_manual_states_every_limit_that_can_be_changed():
    manual = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
    for name, value in vars(Limits()).items():
        (row,) = (line for line in manual.splitlines() if f"`{name}`" in line.rpartition(" | ")[2])
        in_units = {f"{value / unit:,g}" for unit in (1, 60, DAY)}
        assert in_units & set(re.findall(r"\d+(?:,\d+)?", row)), row
