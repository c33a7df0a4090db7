"""The AppImage around a tiny program, and the AppStream data. `check-build` has the real game."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.desktop import needs
from tests.support import ROOT
from tools import dev
from tools.harness.xvfb import wait_for
from tools.release.appimage import make_appimage
from tools.release.linux_check import APPIMAGE_ENTRY, read_entry, run, unpack
from tools.release.linux_tree import APPSTREAM_ID, DOCS, PROGRAM_FOLDER, SCREENSHOTS, metainfo
from tools.release.program import files_in

PROGRAM = """#!/bin/sh
[ "$1" = wait ] && echo waiting && exec sleep 60
[ -n "$REPORT" ] && printenv APPIMAGE >"$REPORT"
printf '%s\\n' "$(stat -fc %T "$APPDIR")" "$@"
exit 7
"""
WAYS = pytest.mark.parametrize("way", [[], ["--appimage-extract-and-run"]])


@pytest.fixture(scope="module")
def appimage(tmp_path_factory):
    needs("dpkg-query", "desktop-file-validate", "gio")
    if not all(map(dev.is_installed, dev.INSTALLER_PACKAGES)):
        pytest.skip("needs the installers' packages")
    program = tmp_path_factory.mktemp("program")
    (program / "neon-parlor").write_text(PROGRAM)
    (program / "large").write_bytes(b"".join(b"%d" % number for number in range(200_000)))
    (program / "link").symlink_to("large")
    return make_appimage(program, tmp_path_factory.mktemp("dist") / "game.AppImage")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """It is the folder for temporary files too."""
    (home := tmp_path / "a home é").mkdir()
    for name in ("HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(home))
    for name in ("XDG_DATA_HOME", "DESKTOPINTEGRATION"):
        monkeypatch.delenv(name, raising=False)
    return home


def start(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def wait_until_cleared(home):
    wait_for(lambda: not any(home.glob(".mount*")))


@WAYS
def test_arguments_and_the_exit_status_pass_through_and_nothing_is_left(appimage, home, way):
    done = start(appimage, *way, "two words", "")
    assert (done.returncode, done.stdout.splitlines()[1:]) == (7, ["two words", ""])
    assert done.stderr == ""
    wait_for(lambda: not any(home.iterdir()))


@pytest.mark.skipif(not os.access("/dev/fuse", os.W_OK), reason="needs FUSE")
def test_it_is_mounted_unless_it_is_told_to_unpack(appimage, home, monkeypatch):
    assert start(appimage, "-").stdout.startswith("fuse")
    assert not start(appimage, "--appimage-extract-and-run", "-").stdout.startswith("fuse")
    monkeypatch.setenv("APPIMAGE_EXTRACT_AND_RUN", "1")
    assert not start(appimage, "-").stdout.startswith("fuse")


@WAYS
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_after_a_kill(appimage, home, way, ending):
    command = [appimage, *way, "wait"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as game:
        assert game.stdout.readline() == b"waiting\n"
        os.killpg(game.pid, ending)
    wait_for(lambda: not any(home.iterdir()))


def test_it_runs_with_its_standard_streams_closed(appimage, home):
    assert start("sh", "-c", '"$0" - <&- >&- 2>&-', appimage).returncode == 7


def test_it_unpacks_what_unsquashfs_does_also_a_second_time(appimage, tmp_path):
    assert appimage.read_bytes()[8:11] == b"AI\x02"
    offset = run(appimage, "--appimage-offset").strip()
    run("unsquashfs", "-offset", offset, "-dest", tmp_path / "theirs", appimage)
    unpack(appimage, tmp_path)
    run(
        "diff",
        "--recursive",
        "--no-dereference",
        ours := unpack(appimage, tmp_path),
        tmp_path / "theirs",
    )
    assert (ours / PROGRAM_FOLDER / "link").stat().st_size > 1_000_000


def test_its_notice_names_libfuses_source_and_its_steps_link_a_runtime_that_works(appimage, home):
    docs = unpack(appimage, home) / DOCS
    notice = (docs / "runtime-notices.txt").read_text(encoding="utf-8")
    assert "LESSER GENERAL PUBLIC LICENSE" in (docs / "LGPL-2.1").read_text(encoding="utf-8")
    assert re.search(r"apt-get source .*fuse3=\d", notice)
    shutil.copy(appimage, docs / "old.AppImage")
    run("sh", "-ec", re.search(r"^    cc .*?\n\n", notice, re.MULTILINE | re.DOTALL)[0], cwd=docs)
    assert start(docs / "new.AppImage", "-").returncode == 7
    wait_until_cleared(home)


def test_a_download_that_was_cut_short_says_so(appimage, home):
    os.truncate(short := shutil.copy(appimage, home), appimage.stat().st_size - 20_000)
    done = start(short)
    assert done.returncode == 1
    assert "download it again" in done.stderr


@pytest.mark.parametrize(
    "name", ["Neon Parlor (1).AppImage", "游戏 'a' \"b\" $c `d` \\e &.AppImage"]
)
def test_the_menu_entry_follows_the_file_and_can_be_removed(appimage, home, tmp_path, name):
    start(appimage)
    start(moved := shutil.copy(appimage, tmp_path / name))
    assert Path(read_entry(home / APPIMAGE_ENTRY)["icon"]).is_file()
    assert read_entry(home / APPIMAGE_ENTRY)["tryexec"] == str(moved).replace("\\", "\\\\")
    report = tmp_path / "report"
    run("gio", "launch", home / APPIMAGE_ENTRY, env=os.environ | {"REPORT": str(report)})
    assert report.read_text() == f"{moved}\n"
    run(moved, "--remove-menu-entry")
    wait_until_cleared(home)
    assert files_in(home) == set()


def test_a_player_can_refuse_the_menu_entry(appimage, home):
    (refusal := home / ".local/share/appimagekit/no_desktopintegration").parent.mkdir(parents=True)
    start("env", "DESKTOPINTEGRATION=launcher", appimage)
    refusal.touch()
    assert start(appimage).returncode == 7
    assert not (home / APPIMAGE_ENTRY).exists()


@pytest.mark.parametrize("files", ["", "https://example.org/a&b/raw/1/"])
def test_the_appstream_data_is_valid_and_its_screenshots_exist(tmp_path, monkeypatch, files):
    needs("appstreamcli")
    monkeypatch.setenv("NEON_PARLOR_FILES", files)
    (file := tmp_path / f"{APPSTREAM_ID}.metainfo.xml").write_text(metainfo(), encoding="utf-8")
    run("appstreamcli", "validate", "--no-net", file)
    named = re.findall(r'width="(\d+)" height="(\d+)">\S+?/(packaging/\S+)<', metainfo())
    assert {ROOT / path for *_, path in named} == set(SCREENSHOTS.iterdir())
    for width, height, path in named:
        with Image.open(ROOT / path) as picture:
            assert picture.size == (int(width), int(height))
