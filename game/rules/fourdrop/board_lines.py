"""Tells the lines of a pasted board apart: its rows, the side to move, and the trimmings."""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.language.languages import languages
from game.language.writing import plain_code
from game.rules.side import Side

RED, YELLOW = "\N{LARGE RED CIRCLE}", "\N{LARGE YELLOW CIRCLE}"
PAIRS = ("RY", "XO", "12", RED + YELLOW)  # Red's mark, and Yellow's.
EMPTIES = "._-0\u00b7\u2022\u25cb\u25cf\u25ef\u26aa\u26ab\u2b1b\u2b1c"
SIDES = {mark: side for pair in PAIRS for mark, side in zip(pair, Side, strict=True)}
SIDES |= {side.name: side for side in Side}

_MARKS = set(EMPTIES + "".join(PAIRS))
_FEWEST_CELLS = 4
_SPELLINGS = str.maketrans(
    {"\N{LARGE RED SQUARE}": RED, "\N{LARGE YELLOW SQUARE}": YELLOW}
    | dict.fromkeys("\u2502\u2503\u2551\u00a6", "|")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3")  # They make an emoji or a keycap of what they follow.
)
_NUMBERS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_SHORTCODES = {name: str(number) for number, name in enumerate(_NUMBERS, 1)}
_SHORTCODES |= {"RED_CIRCLE": RED, "YELLOW_CIRCLE": YELLOW}
_SHORTCODES |= dict.fromkeys(("WHITE_CIRCLE", "BLACK_CIRCLE"), ".")
_SHORTCODE = re.compile(rf":({'|'.join(_SHORTCODES)}):")
_NO_DISC = re.compile(r"""(?<=[\[,\s])(' ?'|" ?"|None|null)(?=\s*[,\]])""")
_POINT_ZERO = re.compile(r"(?<![^\s,;\[(])([012])(?:\.0*)?(?:E\+?00?)?(?![^\s,;\])])")
_WRAPPING = re.compile(r"\b((\w+\.)?(ARRAY|TENSOR)(?=\()|DTYPE=[\w.]+|\w+ ?[=:] ?(?=[\[(]))")
_OBSERVATION = re.compile(r"[{,]\s*BOARD\s*:\s*(\[[^:]*\])")  # As Kaggle gives an agent one.
_WHO = rf"(?:PLAYER ?|P(?=[12]))?(RED|YELLOW|[{''.join(PAIRS)}])"
_SIDE_PHRASE = re.compile(
    rf"\(?(?:IT ?I?S )?(?<!\w){_WHO}(?: ?S| IS)? "
    r"(?:TO (?:MOVE|PLAY|GO)|TURN|MOVES?|PLAYS|NEXT)(?: NEXT| AND WIN)?\)?[.:!]?"
    r"|\(?\b(?:(?:SIDE |PLAYER )?TO (?:MOVE|PLAY)|(?:CURRENT |NEXT )(?:PLAYER|TURN|MOVE)|TURN|NEXT"
    rf"|SIDE|MARK) ?[:=]? ?{_WHO}(?!\w)\)?\.?"
)
# A lone mark after the cells is a side only where it cannot be one more cell.
_LAST_SIDE = re.compile(
    rf"(?:(?<=[^\s,;|]{{2}})|(?<=[012])) +([RYXO{RED}{YELLOW}])\Z|(?<=\]),? *([12RYXO])\Z"
    rf"|(?<!\w)(RED|YELLOW)\.?\Z"
)
_BORDER = re.compile(r"[-_=+~*:|/\\\s\u2500-\u259f]+")
_COLUMN_NUMBERS = re.compile(r"0?1234(5(6(7(89?)?)?)?)?|0123|ABCD(E(F(G(HI?)?)?)?)?")
_VERDICTS = re.compile(r"(P?([WL]\d+|[-D?^])\s*)+")
_LABELS = re.compile(r"\A[3-9A-I]|[3-9A-I]\Z")  # Those that are no cell's mark.


class Kind(Enum):
    ROW = auto()
    SIDE = auto()
    NUMBERS = auto()  # Of the columns.
    TRIMMING = auto()  # A border, a code fence, or the verdicts under `analyze`'s own drawing.
    OTHER = auto()


class BoardLine(NamedTuple):
    kind: Kind
    marks: str = ""  # A row's cells, with its label if it has one.
    side: Side | None = None


def _in_english(line: str) -> str:
    """`Gelb am Zug` names the side to move. Among other words, the side alone is translated."""
    unclear = line
    for language in languages().values():
        for side, name in zip(Side, language.sides, strict=False):
            word = f"(?i)(?<![A-Z])(?:{name})(?![A-Z])"
            if re.search(word, line):
                others = re.findall(r"[^\W_]+", re.sub(word, " ", line))
                if all(re.fullmatch(f"(?i){language.to_move}", each) for each in others):
                    return f"{side.name} TO MOVE"
                unclear = re.sub(word, f" {side.name} ", unclear)
    return unclear


def plain_board(text: str) -> str:
    """In capitals, without comments, and with each row of a nested list on a line of its own."""
    text = _NO_DISC.sub(".", re.sub(r"```\w*(?=\s|\Z)", "===", text)).translate(_SPELLINGS)
    text = _SHORTCODE.sub(lambda code: _SHORTCODES[code[1]], plain_code(text).upper())
    text = re.sub(r"#.*|(?m:^ *(> ?)+)", "", "\n".join(text.splitlines()))
    text = "\n".join(map(_in_english, text.split("\n")))
    if "]" not in text:
        return text
    if observation := _OBSERVATION.search(text):
        mark = re.search(r"\bMARK\s*:\s*[12]", text)
        text = f"{observation[1]}\n{mark[0] if mark else ''}"
    text = re.sub(r"\[[^\[\]]*\]", lambda row: " ".join(row[0].split()) or "[]", text)
    text = _POINT_ZERO.sub(r"\1", _WRAPPING.sub("", _WRAPPING.sub("", text)))
    return re.sub(r"(?<=[^\[]{3}\])\s*,?\s*(?=\[)", "\n", text)


def _side_in(line: str) -> tuple[str, Side | None]:
    """The line without its side to move, and that side."""
    found = _SIDE_PHRASE.search(line) or re.fullmatch(_WHO, line) or _LAST_SIDE.search(line)
    if not found:
        return line, None
    rest = line[: found.start()] + line[found.end() :]
    return rest.strip(" :"), next(SIDES[word] for word in found.groups() if word)


def _marks(line: str) -> str:
    if not re.search(r"(?<!\S)\.", line):
        line = _POINT_ZERO.sub(r"\1", line)
    line = re.sub(r"^([0-9A-I])[:)]", r"\1", line).replace("[ ]", ".")
    if line.count("|") > _FEWEST_CELLS:
        line = re.sub(r"(?<=\|)\s+(?=\|)", ".", line)
    return re.sub(r"[\s|,;/\[\]()]", "", line)


def board_line(line: str) -> BoardLine:
    """For a line of `plain_board`."""
    whole, (line, side) = line, _side_in(line.strip())
    marks = _marks(line.strip())
    if not marks.strip(".:") and side and len(marks) < _FEWEST_CELLS:
        return BoardLine(Kind.SIDE, side=side)
    if _COLUMN_NUMBERS.fullmatch(re.sub(r"[\W_]", "", marks)):
        return BoardLine(Kind.NUMBERS, side=side)
    cells = _LABELS.sub("", marks)
    if len(cells) >= _FEWEST_CELLS and set(cells) <= _MARKS:
        return BoardLine(Kind.ROW, marks, side)
    if not marks or _BORDER.fullmatch(marks) or _VERDICTS.fullmatch(line):
        return BoardLine(Kind.TRIMMING, side=side)
    if _SIDE_PHRASE.search(whole):  # Such as “Puzzle 3: Red to move”.
        return BoardLine(Kind.SIDE, side=side)
    return BoardLine(Kind.OTHER, _marks(whole))
