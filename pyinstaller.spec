"""The desktop program for Linux, Windows and macOS. `python3 tools/dev.py build` runs this."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

ROOT = Path(SPECPATH)  # noqa: F821 - PyInstaller defines it
sys.path.insert(0, str(ROOT))

from game import VERSION  # noqa: E402
from game.ai.exact.solver import BOOK_FILE  # noqa: E402
from game.system.paths import package_file  # noqa: E402
from tools.release import macos  # noqa: E402
from tools.release.build import CONSOLE_TWIN, OLDEST_MACOS  # noqa: E402
from tools.release.korean_font import cut_korean_font  # noqa: E402
from tools.release.left_out import UNUSED_MODULES  # noqa: E402
from tools.release.licences import FONTS, gather_licences  # noqa: E402

NAME, TITLE, ICON = "neon-parlor", "Neon Parlor", str(ROOT / "data" / "icon.png")

EXCLUDED = [*UNUSED_MODULES, "openskill", "zeroconf", "bidi"]
# The last two are under the LGPL, so they ship as plain source that a player can replace. That
# also leaves out 4 MB of compiled modules, and bidi's __init__.py, which would ask for one.
# openskill ships as source only to leave out 2 MB more of them.
SOURCES = [
    *(
        file.relative_to(folder.parent).as_posix()
        for folder in map(package_file, ("openskill", "zeroconf"))
        for file in folder.rglob("*.py")
    ),
    "bidi/algorithm.py",
    "bidi/mirror.py",
]
PACKAGE_FILES = (*FONTS, BOOK_FILE, *SOURCES)
# Prism loads its compiled parts from a folder that PyInstaller does not look in.
HAS_PRISM = sys.platform in ("win32", "darwin")
PRISM_FILES = [
    (str(file), "prism/_native")
    for file in (package_file("prism/_native").iterdir() if HAS_PRISM else ())
    if file.suffix in (".dll", ".pyd", ".dylib", ".so")
]
# A bundled copy of what the graphics driver also loads can stop a newer driver from loading.
# readline is under the GPL.
SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|expat|GL\w*|EGL|X\w+|xcb[\w-]*|bsd|md|readline|tinfo)\.so"
)


def is_wanted(destination):
    path = Path(destination)
    if path.suffix in (".po", ".pot") or path.parts[:2] == ("uniseg", "docs"):
        return False
    if path.suffix in (".ttf", ".otf"):
        return path.as_posix() in FONTS or path.parts[0] == "game"
    return not SYSTEM_LIBRARIES.match(path.name)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {"ProductName": TITLE, "FileDescription": TITLE, "OriginalFilename": f"{NAME}.exe"}
    strings |= {"ProductVersion": VERSION, "FileVersion": VERSION, "LegalCopyright": "MIT licence"}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    binaries=[
        # On Windows PyGLM brings a C++ runtime that PyInstaller takes for numpy's, and leaves out.
        *((str(dll), "pyglm") for dll in package_file("pyglm").parent.glob("pyglm.libs/*.dll")),
        *PRISM_FILES,
    ],
    datas=[
        (str(ROOT / "data"), "game/_data"),
        (str(ROOT / "game" / "shaders"), "game/shaders"),
        *((str(package_file(file)), str(Path(file).parent)) for file in PACKAGE_FILES),
    ],
    # Compiled modules and sources hide their imports: numpy.random needs `secrets`.
    hiddenimports=[
        "font_fredoka_one",
        "font_manrope",
        "pygame_gui.data",
        "secrets",
        "bitbully_databases",
        "mmap",
        "statistics",
        "uuid",
        *(["_cffi_backend"] if HAS_PRISM else []),
    ],
    excludes=EXCLUDED,
)
binaries, datas = (
    [e for e in entries if is_wanted(e[0])] for entries in (analysis.binaries, analysis.datas)
)
# On Windows pygame's hook adds a second copy of the libraries that lie beside its modules.
beside_pygame = {Path(name).name for name, _, _ in binaries if Path(name).parent.name == "pygame"}
if sys.platform == "win32":
    binaries = [entry for entry in binaries if entry[0] not in beside_pygame]
korean = cut_korean_font(ROOT / "build")
datas = [
    (name, str(korean) if Path(name).name == korean.name else source, kind)
    for name, source, kind in datas
]
licences = gather_licences(
    ROOT / "build" / "licences",
    modules=[name for name, _, _ in analysis.pure],
    libraries=[Path(source) for _, source, kind in binaries if kind == "BINARY"],
)
datas += [(f"licences/{path.name}", str(path), "DATA") for path in licences]

modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        append_pkg=sys.platform != "win32",  # There two programs share the one file of modules.
        icon=None if sys.platform == "linux" else ICON,
        version=windows_version() if sys.platform == "win32" else None,
        upx=False,
        codesign_identity=macos.identity(),
        entitlements_file=str(macos.ENTITLEMENTS) if macos.identity() else None,
    )


programs = [program(NAME, console=False)]
if sys.platform == "win32":  # There a program has either a terminal's streams or no terminal.
    programs.append(program(CONSOLE_TWIN, console=True))
folder = COLLECT(*programs, binaries, datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        bundle_identifier="game.neonparlor",
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSLocalNetworkUsageDescription": "To find a friend's game, and to play against it.",
            "NSAppleEventsUsageDescription": "To speak the game through VoiceOver.",
            "NSBonjourServices": ["_neon-parlor._tcp"],
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )
