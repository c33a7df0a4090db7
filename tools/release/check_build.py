"""Plays the program in dist/, and tries its installers. Run it through tools/dev.py.

The program runs from a read-only folder with a non-Latin name, from another working directory,
and with nothing on the PATH. With --no-gl, for a machine without OpenGL, all is checked but play.
"""

import hashlib
import json
import pickle
import re
import shutil
import socket
import struct
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game import VERSION
from game.system.options import ONE_JOB_FLAG, WORKER_FLAG
from game.system.paths import PACKAGE
from tools import ROOT
from tools.harness.browser import Phone, chromium, scan
from tools.harness.processes import GameProcess, ServerProcess
from tools.release.licences import without_notice
from tools.release.linux_check import check_appimage, check_deb, unpack
from tools.release.linux_tree import PROGRAM_FOLDER
from tools.release.macos import copy_out_of
from tools.release.program import Program, require
from tools.release.windows_check import check_installer

DIST = ROOT / "dist"
NO_GL_FLAG = "--no-gl"
# The opening book is 21 MB of the first and 13 of the second.
UNPACKED_LIMIT_MB, DOWNLOAD_LIMIT_MB = 135, 75
INSTALLERS = {"linux": {".deb", ".AppImage"}, "win32": {".exe"}, "darwin": {".dmg"}}
ANALYSIS = " L30,L30,L36,L34,L32,L36,L36\n"
NAME = "游戏 さくら 민준"
RIGHT_TO_LEFT_NAME = "שרה ليلى"
LETTERS = {"ja": "[ぁ-ヿ]", "ru": "[А-я]"}

FIRST_RUN = f"""
    click Settings; click Controls; click Up; shot capture; key w
    shot controls; key escape; key escape
    click About; shot about; key escape; settle; shot home
    click Race to 21; key 1; settle; state; shot race; key f1; shot pause; click Home
    click Four Drop; click Keyboard; shot keyboard; key escape; type {NAME}; shot sign-in
    key return; shot menu; click Tutorial; shot tutorial; key escape
    click Profile; shot profile; click Rename; shot rename; key escape; key escape
    click Settings; shot settings; click Reset Tokens; shot confirm; key escape; key escape
    click Play vs AI; key 4; settle; click Hint; settle; shot four-drop; state
    click Menu; click History; shot history; click Paste code; shot paste; type 4455637; key return
    shot review; click Retry; shot retry; key escape; click Try moves; shot explore
    key escape; key escape; key escape; click Puzzles; shot puzzles; click First ideas; shot pack
    click 1; click Solution; shot puzzle
"""
SECOND_RUN = "click Four Drop; click Resume Game; state"
# Some libraries load only when first used, and `moderngl` imports even without its compiled half.
USE_LIBRARIES = f"""
import moderngl.mgl, numpy.random, pygame, pygame_gui, pyglm.glm, sqlite3
from game.system import sdl
from game.system.paths import DATA
from game.language import i18n
from game.language.languages import languages
from game.render import fonts, typefaces
pygame.display.init(), pygame.font.init(), pygame.freetype.init(), pygame.mixer.init()
sdl.library()
pygame.image.load(DATA / "icon.png"), pygame.image.load(DATA / "title.jpg")
for face in (*typefaces.PACKAGED, "nunito"):
    pygame.font.Font(typefaces.path_of(face), 20).render("A{NAME}", True, "white")
for code in languages():
    i18n.use(code)
assert fonts.spans("\\u05d3 2") == [(2, 3, False), (0, 2, True)]
assert fonts.words("\\u3042\\u3002\\u3044") == ["\\u3042\\u3002", "\\u3044"]
pygame_gui.UIManager((360, 360))
from game.net.client.link import tls_context
tls_context()
import platform, sys
assert sys.platform != "darwin" or platform.mac_ver()[0], "truststore needs the version of macOS"
"""
PAGE_FILES = ("/room/", "/web/main.js", "/web/words/ja.json", "/web/Round.ttf")
POSTGRES_STORE = "game.net.server.postgres_store"  # It needs psycopg, which is left out.
GPL_FILES = ("readline", "freesans")
LGPL_SOURCES = ("zeroconf/__init__.py", "bidi/algorithm.py")
FONT_NOTICES = {"font-fredoka-one", "font-manrope", "nunito", "pygame-gui"}


def check_commands(program: Program) -> None:
    require(program.run("--version").startswith(f"neon-parlor {VERSION}"), "its version is wrong")
    require(program.run("analyze", "4453").endswith(ANALYSIS), "its analysis is wrong")


def check_server(program: Program) -> None:
    """It must outlast callers who hang up at once, with a reset."""
    no_lingering = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with closing(ServerProcess(command=[str(program.path)])) as server:
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", server.port), 30) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        (health := HTTPConnection("127.0.0.1", server.port, timeout=30)).request("GET", "/health")
        require(json.load(health.getresponse())["status"] == "ok", "its server is not healthy")
        for file in PAGE_FILES:
            (page := HTTPConnection("127.0.0.1", server.port, timeout=30)).request("GET", file)
            require(page.getresponse().status == 200, f"its server lacks {file}")


def check_libraries(program: Program) -> None:
    """The program's worker imports every module of the game, and uses all but OpenGL."""
    files = (file.relative_to(PACKAGE.parent) for file in sorted(PACKAGE.rglob("[!_]*.py")))
    modules = {".".join(file.with_suffix("").parts) for file in files} - {POSTGRES_STORE}
    imports = "".join(f"import {module}\n" for module in sorted(modules))
    request = pickle.dumps((0, partial(exec, imports + USE_LIBRARIES, {})))
    quiet = {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    status, reply, errors = program.start(WORKER_FLAG, ONE_JOB_FLAG, given=request, **quiet)
    require(status == 0, f"its worker said: {errors}")
    _number, _answer, failure = pickle.loads(reply)
    require(not failure, f"a library does not load: {failure}")


def check_without_opengl(program: Program) -> None:
    """SDL's dummy driver has no OpenGL, so the game's own start must get as far as saying so."""
    status, _, errors = program.start("--script", "-", "--data-dir", "new", SDL_VIDEODRIVER="dummy")
    require(status == 1 and "needs OpenGL 3.3" in errors, f"without OpenGL it said: {errors}")


def check_play(program: Program) -> None:
    race, four_drop = program.play(FIRST_RUN)
    (resumed,) = program.play(SECOND_RUN)
    require(race["game"]["total"] == 4, "Race to 21's AI did not answer")
    require(four_drop["game"]["board"].count("Y") == 1, "the bot did not move")
    require(any(text.startswith("Hint: ") for text in four_drop["texts"]), "there was no hint")
    require(four_drop["game"]["player"] == NAME, "a CJK name was refused")
    require(resumed["game"] == four_drop["game"], "the round did not survive a restart")
    before, after = program.play(
        "click Next puzzle; state; click Nudge; state", "--game", "puzzles"
    )
    require(after["puzzle"]["player"] < before["puzzle"]["player"], "a puzzle was not rated")
    for name in re.findall(r"shot ([\w-]+)", FIRST_RUN):
        program.check_picture(name)
    running = (process.info["exe"] for process in psutil.process_iter(["exe"]))
    require(str(program.path) not in running, "the worker outlived the game")


def check_languages(program: Program) -> None:
    """Each is shown and spoken, with a name that runs the other way."""
    for code, letters in LETTERS.items():
        script = f"type {RIGHT_TO_LEFT_NAME}; key return; key escape; shot {code}; state"
        flags = ("--game", "four-drop", "--language", code, "--speech")
        (state,) = program.play(script, *flags, save=code)
        shown, spoken = " ".join(state["texts"]), " ".join(state["spoken"])
        require(re.search(letters, shown), f"in {code} it shows: {shown}")
        require(re.search(letters, spoken), f"in {code} it says: {spoken}")
        require(RIGHT_TO_LEFT_NAME in shown, "it does not show a right-to-left name")
        program.check_picture(code)


def check_network(program: Program) -> None:
    """One copy hosts and another joins, on loopback, and they play a round to its end."""
    start = partial(
        GameProcess, str(program.path), "--game", "four-drop", environment=program.environment
    )
    with closing(start()) as host, closing(start()) as guest:
        state = host.do("click Play as Guest;click Network;click Rules;click Host;settle")
        address = state["link"]
        guest.do(f"click Play as Guest;click Network;click Join;type {address};key return;settle")
        host.wait_for_control("Accept")
        host.do("click Accept;settle")
        guest.wait_for_control("Emote")
        for number, column in enumerate("4343434"):
            (host, guest)[number % 2].drop(column, number)
        ended = guest.wait_for(lambda state: state["game"]["result"])
        require(ended["game"] == host.do("settle")["game"], "two copies disagree about a round")


def check_browser_guest(program: Program) -> None:
    """A phone scans the code on the program's screen, and plays a round to its end."""
    command, picture = (str(program.path), "--game", "network"), program.home / "room.png"
    with closing(GameProcess(*command, environment=program.environment)) as host, chromium() as web:
        host.do(f"settle;click Rules;click Host;settle;shot {picture}")
        guest = Phone(web, scan(picture))
        guest.join("Bo")
        host.wait_for_control("Accept")
        host.do("click Accept;settle")
        for discs in (0, 2, 4):
            host.drop("4", discs)
            guest.press("Column 3")
        host.drop("4", 6)
        guest.sees(re.compile("Guest. wins"))
        require(not guest.errors, f"its page said: {guest.errors}")


def check_contents(folder: Path) -> None:
    files = [file for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]
    unpacked = sum(file.stat().st_size for file in files) / 1e6
    print(f"Unpacked: {unpacked:.1f} MB", flush=True)
    require(unpacked <= UNPACKED_LIMIT_MB, "it is too large")
    under_gpl = [file.name for file in files if any(name in file.name for name in GPL_FILES)]
    require(not under_gpl, f"it holds {under_gpl}, under the GPL")
    notices = [file.stem for file in files if file.parent.name == "licences"]
    require(set(notices) >= FONT_NOTICES, f"it holds no notice for {FONT_NOTICES - set(notices)}")
    require("segno" in notices, "it holds no notice for segno")
    require("psycopg" not in notices, "it holds psycopg")
    for source in LGPL_SOURCES:
        require(any(file.match(source) for file in files), f"{source} cannot be replaced")
    libraries = [
        file.name for file in files if file.match("lib*.so*") or file.suffix in (".dll", ".dylib")
    ]
    bare = without_notice(libraries, notices)
    require(not bare, f"it holds no licence notice for {bare}")


def check_downloads() -> dict[str, Path]:
    """The installers, by their endings."""
    found = {}
    for checksum_file in sorted(DIST.glob("*.sha256")):
        checksum, name = checksum_file.read_text().split()
        data = (installer := DIST / name).read_bytes()
        print(f"{name}: {len(data) / 1e6:.1f} MB", flush=True)
        require(hashlib.sha256(data).hexdigest() == checksum, f"the checksum of {name} is wrong")
        require(len(data) / 1e6 <= DOWNLOAD_LIMIT_MB, f"{name} is too large")
        found[installer.suffix] = installer
    require(set(found) == INSTALLERS[sys.platform], f"dist/ has the installers {list(found)}")
    return found


def take_program(installers: dict[str, Path], folder: Path) -> None:
    if ".dmg" in installers:
        copy_out_of(installers[".dmg"], folder)
    elif ".AppImage" in installers:
        unpack(installers[".AppImage"], folder.parent).joinpath(PROGRAM_FOLDER).rename(folder)
    else:
        shutil.copytree(DIST / "neon-parlor", folder)


def check_program(folder: Path, home: Path, play: bool) -> None:
    check_contents(folder)
    before = sorted(folder.rglob("*"))
    for path in before:
        path.chmod(0o555)
    names = ["neon-parlor.com", "neon-parlor.exe"] if sys.platform == "win32" else ["neon-parlor"]
    for name in names:
        program = Program(next(p for p in before if p.name == name and p.is_file()), home)
        check_commands(program)
        check_libraries(program)
        check_server(program)
        check_without_opengl(program)
    if play:
        check_play(program)
        check_languages(program)
        check_network(program)
        check_browser_guest(program)
    require(sorted(folder.rglob("*")) == before, "it wrote into its own folder")


def check_copy(installers: dict[str, Path], play: bool) -> None:
    with TemporaryDirectory() as scratch:
        folder, home = Path(scratch).resolve() / "游戏 é", Path(scratch) / "home"
        home.mkdir()
        take_program(installers, folder)
        check_program(folder, home, play)


def main() -> None:
    installers, play = check_downloads(), NO_GL_FLAG not in sys.argv
    check_copy(installers, play)
    checks = {".deb": check_deb, ".AppImage": check_appimage, ".exe": check_installer}
    for ending in sorted(checks.keys() & installers.keys()):
        checks[ending](installers[ending], play)
    print("The build passed its checks")


if __name__ == "__main__":
    main()
