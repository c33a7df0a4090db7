"""The Korean font without the ideographs that the game always takes from an earlier font."""

import logging
import unicodedata
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from game.render import typefaces

# FreeType measures stems and heights on these, and without them would fit Hangul differently.
_GAUGES = (
    "个为主些人他以们你來個們军到同和囗因地大它对對就已席想意愿我既时星是時景會有来民"
    "為照现現理生用田當看着置者能自舰著裡要說说軍过还这进這進過道還那配里開雷露面顾齊"
)


def characters_of(font: Path) -> set[int]:
    with TTFont(font, lazy=True) as opened:
        return set(opened.getBestCmap())


def cut_korean_font(folder: Path) -> Path:
    whole = typefaces.path_of("korean")
    earlier = (characters_of(typefaces.path_of(face)) for face in ("chinese", "japanese"))
    unseen = {
        code
        for characters in earlier
        for code in characters
        if "IDEOGRAPH-" in unicodedata.name(chr(code), "")
    }
    logging.getLogger("fontTools").setLevel(logging.WARNING)  # It would name every glyph.
    # All else stays as it is, with the font's own notice.
    cutter = Subsetter(Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=characters_of(whole) - unseen | set(map(ord, _GAUGES)))
    folder.mkdir(parents=True, exist_ok=True)
    with TTFont(whole, recalcBBoxes=False, recalcTimestamp=False) as font:
        cutter.subset(font)
        font.save(cut := folder / whole.name)
    return cut
