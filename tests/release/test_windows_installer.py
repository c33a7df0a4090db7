"""The installer for Windows compiles. tools/release/windows_check.py runs it."""

import subprocess
import sys

import pytest

from game import VERSION
from game.language.languages import languages
from tools.release.windows_check import write_files
from tools.release.windows_installer import (
    PROGRAMS,
    find_makensis,
    make_installer,
    removal_lines,
    words,
)

needs_nsis = pytest.mark.skipif(not find_makensis(), reason="NSIS is not installed")
NOTE_FILE = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a', encoding='utf-8'))"


@pytest.fixture
def program(tmp_path):
    write_files(folder := tmp_path / "Zoë's 游戏", *PROGRAMS, "_internal/a $b/é.txt")
    return folder


def test_it_speaks_each_language_of_the_game():
    assert list(words()) == list(languages())
    assert all(sentences.keys() == words()["en"].keys() for sentences in words().values())


def test_files_are_removed_by_name_and_before_their_folders(program):
    assert list(removal_lines(program)) == [
        r'Delete "$INSTDIR\neon-parlor.exe"',
        r'Delete "$INSTDIR\neon-parlor.com"',
        r'Delete "$INSTDIR\_internal\a $$b\é.txt"',
        r'RMDir "$INSTDIR\_internal\a $$b"',
        r'RMDir "$INSTDIR\_internal"',
    ]


@needs_nsis
def test_it_compiles_with_no_warning_and_asks_for_no_administrator(program, tmp_path):
    make_installer(program, installer := tmp_path / "set up.exe")
    made = installer.read_bytes()
    assert made.startswith(b"MZ")
    assert b'level="asInvoker"' in made
    assert VERSION.encode("utf-16-le") in made


@needs_nsis
def test_the_programs_the_uninstaller_and_the_installer_are_signed(program, tmp_path):
    installer, notes = tmp_path / "set up.exe", tmp_path / "signed files"
    make_installer(program, installer, sign=[sys.executable, "-c", NOTE_FILE, str(notes)])
    *programs, uninstaller, last = notes.read_text(encoding="utf-8").splitlines()
    assert programs == [str(program / name) for name in PROGRAMS]
    assert uninstaller != last == str(installer)


@needs_nsis
def test_an_uninstaller_that_cannot_be_signed_stops_the_build(program, tmp_path, capfd):
    only_programs = "import sys; sys.exit(not sys.argv[1].endswith(('.exe', '.com')))"
    with pytest.raises(subprocess.CalledProcessError, match="makensis"):
        make_installer(program, tmp_path / "set up.exe", sign=[sys.executable, "-c", only_programs])
    assert "finalize" in capfd.readouterr().err.lower()
