"""Runs the examples in the Markdown. A block of a new kind fails until it has a check here."""

import json
import re
import shlex
import subprocess
import sys
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from random import Random
from textwrap import dedent

import msgspec
import pytest

from game.match.log import Entry
from game.match.match import Step
from game.match.mode import Mode
from game.match.setup import Player, Setup
from game.modes import duel
from game.modes.gauntlet.stages import mapped_stages
from game.net.protocol.wire import read_from_client, read_from_server
from game.rules.commands import Concede
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.notation import parse_line, parse_move, write_line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import read_position, read_round
from game.rules.fourdrop.variant import Variant, variants
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from tests.support import POWERS, ROOT, run_game
from tools.harness.caller import Caller
from tools.harness.processes import ServerProcess

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
SPAN = re.compile(r"`([^`]+)`")
BLOCKS = [(name, *block) for name, page in PAGES.items() for block in FENCE.findall(page)]
PROSE = "\n".join(FENCE.sub("", page) for page in PAGES.values())


def table(heading):
    """The cells of each row under a heading that starts so."""
    rows = re.search(rf"^\| {heading}.*\n.*\n((\|.*\n)+)", PROSE, re.MULTILINE)[1]
    return [row.strip("| ").split(" | ") for row in rows.splitlines()]


REFUSED = {text.strip("`"): cause for text, cause in table(r"Refused \| Because")}


def spans(pattern):
    found = {span for span in SPAN.findall(PROSE) if re.fullmatch(pattern, span)} - set(REFUSED)
    assert found, pattern
    return sorted(found)


@cache
def usage(*command):
    return run_game(*command, "--help").stdout


def check_commands(text):
    """These start servers and builds, so only their flags, tasks and files are looked up."""
    for line in re.sub(r"#.*|\\?\n +", " ", text).splitlines():
        if ours := re.match(r"neon-parlor ?(analyze|serve)?", line):
            flags = re.findall(r"--[a-z-]+", usage(*filter(None, ours.groups())))
            assert set(re.findall(r"--[a-z-]+", line)) <= set(flags)
        for path in re.findall(r"\b(?:tools|packaging)/[\w./-]+", line):
            assert (ROOT / path).exists()
        for module in re.findall(r"-m (tools[\w.]+)", line):
            assert find_spec(module)
        for task in re.findall(r"tools/dev.py ([\w-]+)", line):
            assert f'"{task}":' in (ROOT / "tools/dev.py").read_text(encoding="utf-8")


def check_transcript(text):
    for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, printed = step.partition("\n")
        program, *arguments = shlex.split(command.removesuffix(" | cat"))
        assert (program, run_game(*arguments).stdout) == ("neon-parlor", printed)


@cache
def last_state(script):
    result = run_game("--script", "-", text=script)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def check_state(text):
    """It is part of what the page's first script prints."""
    shown, real = json.loads(text), last_state(next(b[2] for b in BLOCKS if b[1] == "script"))
    real = {**real, "game": {**real["game"], "board": f"<{len(real['game']['board'])} cells>"}}
    assert set(shown.pop("texts")) <= set(real["texts"])
    for control in shown.pop("controls"):
        twin = next(each for each in real["controls"] if each["label"] == control["label"])
        assert {**control, "rect": twin["rect"]} == twin
    assert shown == {field: real[field] for field in shown}


def check_stage(text):
    stages = json.loads((ROOT / "data/gauntlet.json").read_text(encoding="utf-8"))
    assert mapped_stages()[stages.index(stage := json.loads(text))].name == stage["name"]


def check_variant(text):
    variant = msgspec.json.decode(text, type=Variant)
    match = Mode().new_match(Setup("duel", variant))
    assert read_round(write_line(match.state.line.then(Move(8)))).variant == variant


def check_mode(text):
    """It sees the names that a mode's own file would import."""
    exec(dedent(text), names := {**vars(duel), "Player": Player, "variants": variants})
    mode = names["WagerMode"]()
    match = mode.new_match(names["wager_setup"](Player(profile="ada")))
    conceded = Entry(Side.YELLOW, Concede())
    won = match.replayed([conceded, mode.opening(match), conceded])
    assert [change.amount for change in mode.rewards(Step(match, won, [])).tokens] == [20]


def check_messages(text):
    for line in text.splitlines():
        assert {"→": read_from_client, "←": read_from_server}[line[0]](line[2:].encode())


def check_bot(text):
    """It plays a whole match of Duel on a real server."""
    with (
        closing(ServerProcess("--limit", "burst=1000")) as server,
        closing(Caller(f"{server.url}/room/ACE347").host(rules="duel", best_of=3)) as host,
    ):
        host.hear("room")
        command, rng = [sys.executable, "-c", text, host.url.replace("ws", "http")], Random(1)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            try:
                host.accept()
                while not (view := host.hear("view"))["winner"]:
                    if view["turn"] == "R":
                        host.play(rng.choice(view["moves"]))
                    elif view["ready"] == ["Y"]:
                        host.act("next")
                said = bot.communicate(timeout=30)[0]
            finally:
                bot.kill()
    assert said == {"R": "I lost.\n", "Y": "I won.\n"}[view["winner"]]


def check_codes(text):
    for code in text.split():
        assert write_line(read_round(code)) == code


CHECKS = {
    r"sh\n|\nneon-parlor|\nuv run": check_commands,
    r"console\n": check_transcript,
    r"script\n": last_state,
    r'json\n\{"scenes"': check_state,
    r'json\n\{"name": "\w+", "pay"': check_stage,
    r'json\n\{"name": "\w+", "grid"': check_variant,
    r'python\n"""A bot': check_bot,
    r"python\n": check_mode,
    r"\n[→←]": check_messages,
    r"\n(duel-|powers-|Y?[1-7]+\n)": check_codes,
}
EXAMPLES = [
    block for block in BLOCKS if not re.search(r"\A<|├──|--makes-->", block[2])
]  # Not diagrams.


@pytest.mark.parametrize(("page", "language", "text"), EXAMPLES, ids=[b[0] for b in EXAMPLES])
def test_a_block(request, page, language, text):
    checks = [check for start, check in CHECKS.items() if re.match(start, f"{language}\n{text}")]
    assert checks, f"Nothing runs this block of {page}"
    if checks[0] in (last_state, check_state):
        request.getfixturevalue("window")  # A script needs OpenGL.
    checks[0](text)


@pytest.mark.parametrize("typed", [t for _, cell in table("Form") for t in SPAN.findall(cell)])
def test_a_way_to_write_a_game(typed):
    line = parse_line(re.search(r"\| Form \| The game `(\d+)`", PROSE)[1])
    assert read_round(typed).moves == line.moves
    assert read_position(typed).as_analysed == line.end.as_analysed


@pytest.mark.parametrize("read", [read_round, read_position])
@pytest.mark.parametrize("typed", REFUSED)
def test_a_refused_game(read, typed):
    with pytest.raises(RefusedError) as refused:
        read(typed)
    assert REFUSED[typed] in refusal(refused.value)


@pytest.mark.parametrize(
    "code", spans(r"(duel|powers)-[\w-]+|Y?(F?[EPS]?[1-7]){2,}|[a-g][1-6]( [a-g][1-6])+")
)
def test_a_code_in_a_sentence(code):
    assert read_round(code).moves


@pytest.mark.parametrize("move", spans(r"F?[EPS]?[1-7]"))
def test_a_move_in_a_sentence(move):
    assert str(parse_move(move, Position.opening(POWERS))) == move


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), link
        assert not anchor or anchor in anchors(target), link
