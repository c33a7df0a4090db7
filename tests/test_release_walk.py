"""A script written against a release keeps working."""

from tests.support import ROOT, run_game


def test_the_walk_of_release_1_0_ends_well(window):
    result = run_game("--seed", 1, "--script", ROOT / "tests" / "release-walk.txt")
    assert (result.returncode, result.stderr) == (0, "")
