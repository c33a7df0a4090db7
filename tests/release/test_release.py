"""What a build on another system depends on, as far as it can be checked from this one."""

import hashlib
import re
import shutil
import tarfile
import tomllib
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import pytest
from fontTools.ttLib import TTFont

from game.render import typefaces
from game.system.paths import package_file
from tools.release import licences, locked
from tools.release.build import OLDEST_MACOS

LIBRARIES = Path(__file__).with_name("libraries.txt").read_text().splitlines()[1:]
KEPT = [file.stem for file in licences.KEPT.glob("*.txt")]
# The notices that the build takes from Python, numpy, Prism and pygame-ce's source archive.
GATHERED = """python numpy prismatoid flac fluidsynth freetype jpeg mpg123 ogg-vorbis opus
    opusfile png portmidi sdl2 sdl2_image sdl2_mixer tiff webp zlib"""


@pytest.fixture
def archives(tmp_path, monkeypatch):
    """A project whose lock names source archives on a loopback server. Gives the served folder."""
    (served := tmp_path / "served").mkdir()
    (notice := tmp_path / "notice").write_text("From the source archive")
    with tarfile.open(archive := tmp_path / "source.tar.gz", "w:gz") as source:
        source.add(notice, "source/LICENSE")
        source.add(notice, "source/docs/licenses/LICENSE.sdl2.txt")
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served))

    def moved(entry):
        if entry[1].endswith(".tar.gz"):
            shutil.copy(archive, served / entry[1])
        url = f"http://127.0.0.1:{server.server_port}/{entry[1]}"
        return f'url = "{url}", hash = "sha256:{checksum}"'

    lock = re.sub(r'url = "\S+/(\S+)", hash = "\S+"', moved, locked.LOCK.read_text("utf-8"))
    (tmp_path / "uv.lock").write_text(lock, encoding="utf-8")
    shutil.copy(licences.ROOT / "LICENSE", tmp_path)
    monkeypatch.setattr(locked, "LOCK", tmp_path / "uv.lock")
    monkeypatch.setattr(licences, "ROOT", tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield served
        server.shutdown()


def test_a_notice_that_the_wheel_lacks_comes_from_the_source_archive(archives, tmp_path):
    licences.gather_licences(tmp_path / "licences", modules=[], libraries=[])
    assert (tmp_path / "licences" / "sdl2.txt").read_text() == "From the source archive"


def test_an_archive_that_differs_from_the_lock_stops_the_build(archives, tmp_path):
    next(archives.glob("pygame_ce-*")).write_bytes(b"Something else")
    with pytest.raises(SystemExit, match="does not match its checksum"):
        licences.gather_licences(tmp_path / "licences", modules=[], libraries=[])


def test_each_library_of_the_windows_and_macos_wheels_has_a_notice():
    assert licences.without_notice(LIBRARIES, [*KEPT, *GATHERED.split()]) == []


@pytest.mark.parametrize("lost", ["sdl2_ttf", "wavpack", "xmp"])
def test_a_lost_notice_shows_on_both_systems(lost):
    bare = licences.without_notice(LIBRARIES, {*KEPT, *GATHERED.split()} - {lost})
    assert sorted(Path(file).suffix for file in bare) == [".dll", ".dylib"]


def test_a_library_with_no_notice_stops_the_build(archives, tmp_path):
    libraries = [tmp_path / name for name in ("libxmp.dll", "SDL2.dll", "libnew-1.dll")]
    with pytest.raises(SystemExit, match=r"covers libnew-1\.dll\. "):
        licences.gather_licences(tmp_path / "licences", modules=[], libraries=libraries)


def test_no_bundled_wheel_needs_a_newer_macos_than_the_program_says():
    packages = tomllib.loads(locked.LOCK.read_text(encoding="utf-8"))["package"]
    bundled = licences.locked_packages()
    wheels = str([package.get("wheels") for package in packages if package["name"] in bundled])
    needs = max((int(a), int(b)) for a, b in re.findall(r"macosx_(\d+)_(\d+)_", wheels))
    assert needs <= tuple(map(int, OLDEST_MACOS.split(".")))


def test_each_font_has_the_notice_in_its_own_name_table(archives, tmp_path):
    files = licences.gather_licences(tmp_path / "licences", modules=[], libraries=[])
    notices = {file.stem: file.read_text(encoding="utf-8") for file in files}
    fonts = [*map(typefaces.path_of, (*typefaces.PACKAGED, "nunito"))]
    fonts += [package_file(f"pygame_gui/data/{n}-Regular.ttf") for n in ("NotoSans", "FiraCode")]
    for font in fonts:
        (notice,) = (text for text in notices.values() if f"({font.name})" in text)
        assert f"({font.name}) ====\n{TTFont(font)['name'].getDebugName(0)}\n" in notice
        assert notice.count("PERMISSION & CONDITIONS") == 1
    assert "Milena B Brandao" in notices["font-fredoka-one"]
    assert "Press Start" not in notices["font-fredoka-one"]
    assert all(words in notices["pygame-gui"] for words in ("Adobe", "Google LLC", "MIT License"))
