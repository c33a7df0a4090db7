import sqlite3
from contextlib import closing
from threading import Event

import pygame
import pytest

from game.app.loop import LONGEST_STEP
from game.store import inspection, ownership
from game.store.store import Store
from tests.support import ROOT
from tools.harness.xvfb import wait_for


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada   L ", "Ada L"),
        ("A\u200bd\0a\u202e", "Ada"),
        ("Zoe\u0308", "Zoë"),
        *(
            (name, name)
            for name in ("<b>x</b>", "pygame-gui.OK", 'O\'Hara "x"', "../x", "{name} %s")
        ),
        *((name, name) for name in ("Дмитрий", "游戏", "さくら", "민준", "سارة", "שרה", "W" * 20)),
    ],
)
@pytest.mark.parametrize("pasted", [False, True])
def test_a_name_is_kept_as_plain_text(launch, typed, kept, pasted):
    game = launch("four-drop")
    if pasted:
        pygame.scrap.put_text(typed.replace("\0", ""))
    game.do("key ctrl+v" if pasted else f"type {typed}")
    game.picture()
    game.do("click Sign In; click Profile")
    game.picture()
    assert (game.game["player"], game.says(kept)) == (kept, True)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "empty"), ("   ", "empty"), ("\u200b", "empty"), ("\0", "empty"), ("\u3164", "empty"),
     ("x" * 21, "at most 20"), ("x" * 100_000, "at most 20"), ("Ada😀", "U+1F600")],
    ids=range(8),
)  # fmt: skip
def test_a_bad_name_is_refused_with_its_reason(launch, typed, reason):
    game = launch("four-drop")
    game.do(f"type {typed}; key return")
    game.picture()
    assert (game.scenes[-1], game.says(reason)) == ("sign-in", True)


def test_the_field_edits_and_keeps_shortcuts_to_itself(launch):
    game = launch("four-drop")
    game.do("type Amx; key m; key backspace; key left; type da; key ctrl+a; key end; key return")
    assert (game.game["player"], game.app.stage.settings.muted) == ("Adam", False)


def test_a_sign_in_is_remembered_and_a_known_name_is_one_click_away(launch):
    game = launch("four-drop")
    game.do("type Ada; key return; click 2 Player Local")
    game.drop("4")
    game = launch("four-drop")
    assert (game.scenes[-1], game.game["player"]) == ("menu", "Ada")
    game.do("click Profile; click Sign Out; click Play as Guest")
    assert (game.game["tokens"], "Resume Game" in game.controls) == (10, False)
    game.do("click Profile; click Sign Out; click Ada")
    assert game.game["tokens"] == 11
    game.do("click Profile; click Sign Out; type aDA; key return")
    assert (game.game["player"], game.game["tokens"]) == ("Ada", 11)


def test_rename_carries_guests_progress_and_refuses_a_taken_name(local):
    local.app.stage.store.profiles.named("Bo")
    local.drop("1212121")
    tokens = local.game["tokens"]
    local.do("click Profile; click Rename; type BO; key return")
    assert local.says("already taken")
    local.do("type b; key return")
    figures = dict(zip(local.texts, local.texts[1:], strict=False))
    assert (local.game["player"], local.game["tokens"]) == ("BOb", tokens)
    assert [figures[name] for name in ("Games", "Wins", "Losses", "Draws")] == ["1", "1", "0", "0"]
    assert figures["Tokens earned"] == str(tokens - 10)


def test_a_guest_takes_a_name_and_the_next_guest_starts_afresh(local, launch):
    local.drop("1212121")
    tokens = local.game["tokens"]
    local.do("click Profile; click Take a name; type Ada; key return")
    assert "Take a name" not in local.controls
    game = launch("four-drop")
    assert (game.game["player"], game.game["tokens"]) == ("Ada", tokens)
    game.do("click Profile; click Sign Out; click Play as Guest")
    assert (game.game["tokens"], game.account.history.count()) == (10, 0)


def test_a_profile_is_exported_deleted_and_imported_again(local, tmp_path):
    local.drop("1212121")
    tokens = local.game["tokens"]
    local.do("click Profile; click Rename; type Ada; key return; click Delete; key return; settle")
    assert local.scenes[-1] == "profile"  # Enter alone cancels.
    local.do("click Delete; click Export first; settle")
    (path,) = (tmp_path / "exports").iterdir()
    assert {path.name, str(path.parent)[-100:]} <= {text.lstrip("…") for text in local.texts}
    local.do("key return; click Yes, delete; settle")
    assert (local.scenes, local.app.stage.store.profiles.find("Ada")) == (["home"], "")
    local.do("click Four Drop; click Play as Guest; click Profile; click Import; click Ada; settle")
    local.do("click Switch player; click Four Drop")
    assert (local.game["player"], local.game["tokens"]) == ("Ada", tokens)


def test_a_dropped_file_is_imported_and_a_clash_of_names_is_asked_about(local):
    def drop_file(path):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        local.do("wait 0; settle")

    profiles = local.app.stage.store.profiles
    drop_file(__file__)
    assert local.says("not a Neon Parlor profile")
    for _ in range(2):
        local.do("click Done")
        drop_file(ROOT / "tests/store/fixtures/profile-6.parlor")
    assert (local.scenes[-1], profiles.all_names()) == ("name-clash", ["Guest", "Zoë"])
    local.do("click Keep both; settle; click Done")
    assert (local.game["player"], profiles.all_names()) == ("Guest", ["Guest", "Zoë", "Zoë 2"])


def delete_in_another_window(folder, name):
    with Store(folder) as other:
        other.account(other.profiles.find(name)).delete()


def rows_of(folder, profile):
    with closing(sqlite3.connect(folder / "saves.db")) as save:
        assert inspection.judge(save)
        return [line for line in save.iterdump() if profile in line]


@pytest.mark.parametrize("name", ["Ada", "Guest"])
@pytest.mark.parametrize(
    "way",
    [
        "click Four Drop; click Play vs AI; key 4",
        "click Tour; click Play; key 4",
        "click Gauntlet; click Play; click AI starts",
        "click Race to 21; click +1",
        "click Daily puzzle; key 1",
        "click Profile",
    ],
    ids=lambda way: way.split(";")[0][6:],
)
def test_a_window_whose_player_is_deleted_in_another_goes_home(launch, tmp_path, name, way):
    with Store(tmp_path) as store:
        store.profiles.sign_in(name)
        profile = store.profiles.signed_in
    game = launch()
    game.do(way)
    account = game.account
    delete_in_another_window(tmp_path, name)
    game.skip()  # The bot answers.
    account.awards.grant("beaten chick")
    game.do("key 4")
    assert (game.scenes, game.says(f"{name} was deleted")) == (["home"], True)
    game.do("click Play the Tour; click Play; key 4; settle")
    assert [match.is_touched for match in game.account.matches.in_progress()] == [True]
    assert rows_of(tmp_path, profile) == []


def test_a_duel_goes_on_when_the_other_seats_profile_is_deleted(launch, tmp_path):
    game = launch()
    profile = game.app.stage.store.profiles.named("Bo")
    game.do("click Duel; click Two players; click Yellow; click Bo; click Start")
    game.do("click Next; click Next; click Got it")
    delete_in_another_window(tmp_path, "Bo")
    game.play_both_sides("1212121")
    (as_a_rival,) = rows_of(tmp_path, profile)
    assert (game.account.history.count(), f"'profile {profile}'" in as_a_rival) == (1, True)


def test_an_export_is_announced_first_and_presses_made_meanwhile_are_dropped(launch, tmp_path):
    game = launch("profile")
    game.do("settle; click Export")
    app, stage = game.app, game.app.stage
    while stage.transition < 1:
        app.turn(LONGEST_STEP)
    assert (stage.needs_frame, game.says("Exporting…")) == (False, True)
    app.turn(LONGEST_STEP)
    assert len(list((tmp_path / "exports").iterdir())) == 1
    game.do("key return; key x")
    assert game.says("Exported")
    game.do("key return")
    assert game.scenes[-1] == "profile"


def test_the_window_goes_on_while_an_import_holds_the_save(launch, tmp_path, monkeypatch):
    game = launch("profile")
    game.do("settle; click Export; settle; click Done; settle")
    app, adopt, is_inside, may_go_on = game.app, ownership.adopt, Event(), Event()

    def adopt_slowly(*arguments):
        adopt(*arguments)
        is_inside.set()
        assert may_go_on.wait(30)

    monkeypatch.setattr(ownership, "adopt", adopt_slowly)
    (path,) = (tmp_path / "exports").iterdir()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.do("wait 0; settle")
    app.stage.loader.works_aside = True
    game.do("click Keep both; wait 500")
    assert is_inside.wait(30)
    for kind in (pygame.WINDOWEXPOSED, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        pygame.event.post(pygame.Event(kind))
        game.do("key escape")
        for _ in range(15):
            app.turn(LONGEST_STEP)
    assert app.stage.top.title() == "Importing…"
    may_go_on.set()
    wait_for(lambda: app.turn(LONGEST_STEP) and app.stage.top.title() == "Imported")
    assert len(app.stage.store.database.read("SELECT 1 FROM profiles")) == 2
