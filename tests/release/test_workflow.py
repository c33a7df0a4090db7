"""What the workflow runs, which actionlint cannot compare with the project."""

import plistlib
import re
from pathlib import PurePosixPath

import pytest

from tests.support import ROOT
from tools import dev
from tools.release import build, check_build, macos

WORKFLOW = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
CALLS = re.findall(r"python3? tools/dev\.py (\S+)(.*)", WORKFLOW)


def test_every_path_that_the_workflow_names_exists():
    own_words = re.sub(r"uses: .*|'refs/.*|#.*|\$\{\{.*", "", WORKFLOW)
    paths = {PurePosixPath(word) for word in own_words.split() if "/" in word}
    made = {build.DIST.name, *re.findall(r"path: (\w+)$", WORKFLOW, re.MULTILINE)}
    kept = [path for path in paths if path.parts[0] not in made]
    assert PurePosixPath("tools/dev.py") in kept
    assert [path for path in kept if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("job", ["linux", "windows-and-macos"])
def test_each_system_is_tested_built_and_checked_by_the_projects_own_commands(job):
    steps = re.split(r"\n  (?=\w)", WORKFLOW.partition(f"\n  {job}:")[2])[0]
    commands = re.findall(r"python3? tools/dev\.py (\S+)", steps)
    assert commands == ["test", "build", "check-build"]
    assert set(commands) <= dev.COMMANDS.keys()


def test_every_flag_that_the_workflow_passes_is_known():
    flags = {word for _, rest in CALLS for word in rest.split() if word.startswith("-")}
    assert flags == {check_build.NO_GL_FLAG}


def test_each_setting_that_the_workflow_makes_is_one_that_the_build_reads():
    scripts = [file.read_text(encoding="utf-8") for file in ROOT.glob("packaging/*/take-*")]
    tools = [file.read_text(encoding="utf-8") for file in ROOT.glob("tools/release/*.py")]
    made = set(re.findall(r"(NEON_PARLOR_\w+)[=:]", "".join([WORKFLOW, *scripts])))
    assert made == set(re.findall(r'environ.get\("(NEON_PARLOR_\w+)', "".join(tools)))


def test_a_signed_mac_program_may_make_callbacks_and_speak():
    granted = plistlib.loads(macos.ENTITLEMENTS.read_bytes())
    assert granted["com.apple.security.cs.allow-unsigned-executable-memory"]
    assert granted["com.apple.security.automation.apple-events"]
