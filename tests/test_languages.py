"""The catalogues, the choice of a language, and switching it in a running game."""

import ast
import copy
import json
import os
import re
import subprocess
import sys
from datetime import date, datetime
from functools import partial
from gettext import c2py

import pytest
from babel import Locale
from babel.messages import Catalog

from game.language import i18n
from game.language.languages import ENGLISH, closest, languages
from game.language.system_language import system_language
from game.system.paths import PACKAGE
from game.text.formats import day_text, moment_text
from tools.content import translations

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
WINS = "{count} win in a row"


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_a_catalogue_is_whole_and_is_the_one_that_the_game_reads(code):
    catalogue = translations.load(code)
    assert list(translations.faults(code, catalogue)) == []
    assert "Model-translated" in catalogue.header_comment
    i18n.use(code)
    plain = [m for m in catalogue if m.id and not m.pluralizable and not m.context]
    assert [i18n._(message.id) for message in plain] == [message.string for message in plain]


def test_every_marked_message_is_extracted():
    """Babel does not look inside an f-string."""
    calls = (
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext")
    )
    marked = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(marked) > 800
    assert {message for message in marked if not translations.template().get(message)} == set()


@pytest.fixture(scope="module")
def russian():
    return translations.load("ru")


@pytest.mark.parametrize(
    ("message", "written", "fault"),
    [
        ("Settings", "", "missing"),
        ("Settings", "Настройки {name}", "unknown"),
        ("Settings", "Настройки {", "badly written"),
        ("Settings", "Настройки \N{SNOWFLAKE}\N{HOT PEPPER}", "no glyph"),
        ("{name} wins", "Победа", "{name} is left out"),
        ("{name} wins", "{name:02d} побеждает", "badly written"),
        (WINS, ("{count} а", "{count} б"), "missing"),
        (WINS, ("{count} а", "{x} б", "{count} в"), "unknown"),
        (WINS, ("одна", "{count} б", "{count} в"), "{count} is left out"),  # It serves 21 too.
    ],
)
def test_a_bad_translation_is_found(russian, message, written, fault):
    catalogue = copy.deepcopy(russian)
    catalogue[message].string = written
    assert any(fault in found for found in translations.faults("ru", catalogue))


def test_an_old_translation_is_offered_only_for_a_message_that_was_reworded(russian):
    catalogue = copy.deepcopy(russian)
    catalogue.add("Use in quick round", "старый")
    del catalogue["Use in quick rounds"], catalogue["Next floor"]
    translations.bring_up_to_date(catalogue)
    reworded, new = catalogue["Use in quick rounds"], catalogue["Next floor"]
    assert (reworded.string, reworded.fuzzy) == ("старый", True)
    assert (new.string, new.fuzzy) == ("", False)


def test_a_message_that_gains_a_context_is_offered_its_old_translation():
    catalogue = Catalog("ru")
    catalogue.add("Trapdoor", "Люк")
    translations.bring_up_to_date(catalogue)
    stage = catalogue.get("Trapdoor", "stage of the Gauntlet")
    assert (stage.string, stage.fuzzy, catalogue["Trapdoor"].fuzzy) == ("Люк", True, False)


def test_the_english_is_spelled_the_american_way():
    """Scripts rely on the wording of the one message that is not."""
    british = re.compile(r"centre|colour|favour|neighbour|licence|defence|analyse|grey|cancelled")
    said = (translations.forms(message.id)[0] for message in translations.template())
    assert list(filter(british.search, said)) == ["{power} cancelled: {count} token refunded"]


def test_stale_and_absent_messages_are_found(russian):
    catalogue = copy.deepcopy(russian)
    catalogue["Settings"].flags.add("fuzzy")
    catalogue.add("Insert coin", "Вставьте монету")
    del catalogue["Quit"]
    found = sorted(fault.split(": ")[:2] for fault in translations.faults("ru", catalogue))
    assert found == [["'Insert coin'", "stale"], ["'Quit'", "missing"], ["'Settings'", "stale"]]


@pytest.mark.parametrize("code", ["pl", "ru"])
def test_plurals_follow_the_language(code):
    i18n.use(code)
    one, two, five, twelve, twenty_one, twenty_two = (
        i18n.ngettext(WINS, "{count} wins in a row", n) for n in (1, 2, 5, 12, 21, 22)
    )
    assert two == twenty_two != five == twelve
    assert twenty_one == (one if code == "ru" else five)


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_a_catalogue_parts_the_counts_as_unicode_does(code):
    """Unicode's form for round millions, as in `un million de jetons`, is not needed."""
    ours, theirs = c2py(translations.load(code).plural_expr), Locale.parse(code).plural_form
    pairs = {(ours(count), theirs(count)) for count in range(1200)}
    assert len(pairs) == len(dict(pairs)) == len({form for _, form in pairs})


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("de", "0 gute Züge, 1 guter Zug, 2 gute Züge, 21 gute Züge"),
        ("es", "0 buenas jugadas, 1 buena jugada, 2 buenas jugadas, 21 buenas jugadas"),
        ("fr", "0 bon coup, 1 bon coup, 2 bons coups, 21 bons coups"),
        ("pt_BR", "0 bom lance, 1 bom lance, 2 bons lances, 21 bons lances"),
        ("pl", "0 dobrych ruchów, 1 dobry ruch, 2 dobre ruchy, 21 dobrych ruchów"),
        ("ru", "0 хороших ходов, 1 хороший ход, 2 хороших хода, 21 хороший ход"),
    ],
)
def test_a_count_gets_its_form(code, said):
    i18n.use(code)
    words = partial(i18n.ngettext, "{count} good move", "{count} good moves")
    assert ", ".join(words(count).format(count=count) for count in (0, 1, 2, 21)) == said


@pytest.mark.parametrize(
    ("code", "written"), [("en", "2027-03-01"), ("de", "01.03.2027"), ("fr", "01/03/2027")]
)
def test_dates_are_the_languages_own(code, written):
    i18n.use(code)
    assert day_text(date(2027, 3, 1)) == written
    assert moment_text(datetime(2027, 3, 1, 21, 5)).startswith(written)


@pytest.mark.parametrize(
    ("locale", "code"),
    [("de_AT.UTF-8", "de"), ("PT-br", "pt_BR"), ("pt_PT", "pt_BR"), ("zh-Hans", "zh_CN"),
     (" ja ", "ja"), ("fr_FR@euro", "fr"), ("C.UTF-8", None), ("", None), ("fi", None)],
)  # fmt: skip
def test_a_locale_finds_its_language(locale, code):
    assert closest([locale]) == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "fi:pl:en"}, "pl"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "", "LC_ALL": "C"}, "en"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
        ({"LANGUAGE": "de", "LC_ALL": "C", "LANG": "ru_RU.UTF-8"}, "en"),
        ({"LANGUAGE": "de", "LC_MESSAGES": "POSIX", "LANG": "ru_RU.UTF-8"}, "en"),
        ({"LANGUAGE": "de", "LANG": "C.UTF-8"}, "en"),
        ({"LANGUAGE": "de", "LC_ALL": "fr_FR.UTF-8", "LANG": "C"}, "de"),
        ({"LANGUAGE": "de"}, "de"),
    ],
)
def test_the_systems_language_follows_gettexts_order(monkeypatch, variables, code):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


def test_settings_switches_at_once_and_remembers(launch):
    game = launch(size=(1280, 720))
    game.do("click Settings; settle; click Language; settle")
    assert {language.name for language in languages().values()} <= set(game.controls)
    game.do("click Deutsch")
    assert game.says("Sprache")
    game = launch()
    assert translations.load("de")["Settings"].string in game.controls
    game.app.stage.system_language = "fr"
    game.app.stage.choose_language("")
    assert i18n.language().code == "fr"


def test_a_result_changes_language_where_it_stands(local):
    local.drop("1212121")
    english = set(local.texts)
    local.app.stage.choose_language("ru")
    assert not {text for text in english & set(local.texts) if text.isascii() and " " in text}


def run(*arguments, given=""):
    environment = os.environ | dict.fromkeys(VARIABLES, "de_DE.UTF-8") | {"PYTHONUTF8": "1"}
    command = [sys.executable, "main.py", *arguments]
    return subprocess.run(
        command, input=given, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_a_script_is_english_unless_it_asks(launch, tmp_path):
    launch().app.stage.choose_language("ru")
    for flags, label in (
        ((), "Settings"),
        (("--language", "de"), translations.load("de")["Settings"].string),
    ):
        state = json.loads(
            run("--script", "-", "--data-dir", tmp_path, *flags, given="state").stdout
        )
        assert label in [control["label"] for control in state["controls"]]


def test_analyze_is_english_unless_it_asks():
    assert "is not a column" in run("analyze", "48").stderr
    assert "Spalte" in run("analyze", "--language", "de", "48").stderr
    refused = run("analyze", "--language", "xx", "4")
    assert (refused.returncode, ENGLISH in refused.stderr) == (2, True)


def test_a_script_takes_one_kind_of_space_for_another(versus):
    versus.do("click Bot:\N{NO-BREAK SPACE}Normal")
    assert "Bot: Hard" in versus.controls
    versus.app.stage.choose_language("fr")
    (label,) = (each for each in versus.controls if i18n._("Hard") in each)
    assert "\N{NO-BREAK SPACE}" in label
    versus.do(f"click {' '.join(label.split())}")
    assert label not in versus.controls
