"""Scripts, flags, seeds and the side to move, as people really type and save them."""

import json

import pytest

from game.language import i18n
from game.language.languages import languages
from game.modes.after_hours.seeds import read_code
from game.rules.fourdrop.asked_rules import ANY_RULES
from game.rules.fourdrop.typed_files import positions_in
from game.rules.fourdrop.typed_rounds import read_position
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.store import Store
from game.text.names import side_name
from game.text.refusals import refusal
from tests.support import run_game
from tools.harness.processes import ServerProcess

GRID = ".......\n" * 5 + "..YR..."


def turns_with(words):
    """Pasted above the grid and under it, and in a file for `analyze`."""
    texts = (f"{words}\n{GRID}", f"{GRID}\n{words}")
    entries = [text for each in texts for _, text in positions_in(each.split("\n"), ANY_RULES)]
    return {read_position(text).turn for text in (*texts, *entries)}


@pytest.mark.parametrize("code", languages())
def test_the_side_to_move_is_read_as_the_game_itself_words_it(code):
    i18n.use(code)
    for side in Side:
        assert turns_with(i18n._("{side} to move").format(side=side_name(side))) == {side}
        assert turns_with(side_name(side)) == {side}


@pytest.mark.parametrize(
    "words",
    [
        *("Gelb ist am Zug.", "am Zug: GELB", "Juegan las amarillas", "Trait aux jaunes"),
        *("É a vez do amarelo", "ruch zoltego", "Ход желтых", "黄の手番です。", "黄方先走"),
    ],
)
def test_so_is_a_players_own_wording(words):
    assert turns_with(words) == {Side.YELLOW}


@pytest.mark.parametrize("words", ["Rot = X, Gelb am Zug", "Последний ход жёлтых", "黄方赢了"])
def test_a_side_among_other_words_is_refused_with_an_example(words):
    with pytest.raises(RefusedError) as error:
        read_position(f"{GRID}\n{words}")
    i18n.use("de")
    assert "Gelb am Zug" in refusal(error.value)


def test_a_caption_that_only_contains_a_sides_letters_is_passed_over():
    assert read_position(f"A rotated carrot\n{GRID}").turn is Side.RED


@pytest.mark.parametrize("typed", ["4、4、5、3", "４ー４ー５ー３"])
def test_a_game_may_be_typed_with_a_japanese_input_method(typed):
    assert read_position(typed) == read_position("4453")


@pytest.mark.parametrize(
    "typed", ["Seed 7KA2-M1V6", "Try my seed: 7ka2\u2013m1v6!", "シード7KA2-M1V6です", "7KA2ーM1V6"]
)
def test_a_seed_may_stand_among_words(typed):
    assert read_code(typed)[:2] == ("7KA2M", 1)


def test_an_export_goes_into_a_folder_that_is_not_there_yet(tmp_path):
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
    for _ in range(2):
        run_game("export", " ADA ", f"{tmp_path}/backups/", "--data-dir", tmp_path)
    assert [path.suffix for path in (tmp_path / "backups").iterdir()] == [".parlor"] * 2


def test_a_script_may_be_spelt_loosely(window, tmp_path):
    script = (
        '\ufeffClick "Play as Guest"\r\nCLICK 2  player local\r\n\ufeffSettle\r\n'
        "click Ｃｏｌｕｍｎ\u00a0１\nsettle\nclick Extra Turn - \nkey Shift + Left\nkey 2\nsettle\n"
        'pad RS  Up\nshot "~/my shots/a.png"\nState\n'
    )
    (tmp_path / "a.txt").write_bytes(script.encode() + "# Café".encode("cp1252"))
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))
    result = run_game("--game", "Four Drop", "--quality", "LOW", "--script=~/a.txt", **home)
    assert (result.returncode, result.stderr) == (0, "")
    game = json.loads(result.stdout)["game"]
    assert (game["board"][-7:], game["turn"]) == ("RY.....", "Y")
    assert (tmp_path / "my shots" / "a.png").exists()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "cp1252"])
def test_a_script_in_another_encoding_is_refused_as_such(window, tmp_path, encoding):
    (tmp_path / "a.txt").write_text("type Zoë\n", encoding)
    result = run_game("--script", tmp_path / "a.txt")
    assert (result.returncode, "line 1: this is not UTF-8" in result.stderr) == (2, True)


def test_a_flags_word_may_have_capitals_and_spaces():
    result = run_game("analyze", "--rules", "Pop Out", "--bot", "Tour_12", "121212")
    assert result.stdout.split()[1:] == ["R", "1"]


def test_a_servers_options_may_be_spelt_loosely():
    server = ServerProcess("--host", " 127.0.0.1", "--limit", "Messages-a-second = 50")
    server.close()
    assert server.url.startswith("ws://127.0.0.1:")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--host", "127.0.0.1:8080"], "--port takes the port"),
        (["serve", "--host", "ws://[::1]"], "is not an address alone"),
        (["--data-dir", "", "--version"], "the path is empty"),
        (["import", ""], "the path is empty"),
    ],
)
def test_a_doubtful_argument_is_refused_with_its_cause(arguments, cause):
    result = run_game(*arguments)
    assert (result.returncode, cause in result.stderr) == (2, True)
