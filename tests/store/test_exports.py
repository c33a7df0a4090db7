"""A profile leaves a save as one file, and arrives in any save whole."""

import sqlite3
import zlib
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.match.log import Entry
from game.match.mode import Mode
from game.match.setup import Player, Setup
from game.modes.duel import DUEL
from game.modes.network import NETWORK
from game.rules.commands import Concede, Pick
from game.rules.fourdrop.house_rules import house_variant
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store import exports, files, inspection, schema
from game.store.files import BadFile
from game.store.names import BadName
from game.store.store import Store
from game.text.matches import names_in
from tests.support import run_game
from tools.benchmarks.long_save import write_history
from tools.harness.rounds import save_round
from tools.harness.screen_walk import LAST_PLAYER, prepare_walk

FIXTURES = Path(__file__).parent / "fixtures"
EXPORT = FIXTURES / "profile-6.parlor"
DAY = date(2027, 3, 1)


def account_of(store, name):
    return store.account(store.profiles.named(name))


def seen(store, name):
    """What the Profile, History, Tour and list of open matches are made from."""
    account = account_of(store, name)
    history, matches = account.history, account.matches.in_progress()
    choices = account.awards.choices()
    last = [match.id for match in matches if match.id == choices.get("last played")]
    return (
        account.profile[2:],
        history.records(),
        history.races_won_and_lost(),
        history.races_with_friends(),
        [(replace(past, id=""), history.rewards_in(past.id)) for past in history.newest(60)],
        account.awards.held(),
        account.puzzles.stars(account.puzzles.solved()),
        account.puzzles.solved_days(),
        account.tries.history(),
        account.tries.latest(60),
        account.mistakes.tally(DAY),
        choices.get("face"),
        [
            (m.log, m.setup.mode, m.id in last, account.player in m.players.values())
            for m in matches
        ],
    )


def export(store, name, path):
    exports.write(store.database, store.profiles.find(name), path)
    return path


def bring_in(store, path, name=None):
    arriving = exports.read(path)
    exports.bring_in(
        store.database, arriving, name := name or store.profiles.free_name(arriving.name)
    )
    return name


def inside(path):
    return zlib.decompress(path.read_bytes().split(b"\n", 2)[2])


def wrapped(save, name="Zoë"):
    return f"Neon Parlor profile 1\n{name}\n".encode() + zlib.compress(save)


def edited(script, save=None):
    with closing(sqlite3.connect(":memory:")) as connection:
        if save:
            connection.deserialize(save)
        connection.executescript(script)
        return connection.serialize()


def is_sound(store):
    with closing(store.database.copy()) as copy:
        return inspection.judge(copy)


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "here") as store:
        yield store


@pytest.fixture
def rivals(store):
    """Ada has beaten Bo, and each has a match open against the other."""
    ada, bo = account_of(store, "Ada"), account_of(store, "Bo")
    for owner, other, ending in ((ada, bo, [Concede()]), (ada, bo, []), (bo, ada, [])):
        match = Mode().new_match(Setup(DUEL, house_variant("classic"), owner.player, other.player))
        log = [Entry(Side.RED, Pick(3)), *(Entry(Side.YELLOW, each) for each in ending)]
        owner.matches.add(match.replayed(log))
    save_round(bo, "7676767")
    assert ada.matches.head_to_head(ada.player, bo.player) == (1, 0)
    return ada, bo


def test_a_long_history_arrives_the_same(tmp_path, store):
    write_history(tmp_path / "long", 2000)
    with Store(tmp_path / "long") as long:
        save_round(account_of(long, "Ada"), "4453", "hard")
        before = seen(long, "Ada")
        bring_in(store, export(long, "Ada", tmp_path / "a"))
    assert seen(store, "Ada") == before


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_profile_of_any_version_can_stand_beside_its_twins(fixture, tmp_path):
    (tmp_path / files.SAVE_NAME).write_bytes(edited(fixture.read_text("utf-8")))
    with Store(tmp_path) as store:
        name = store.profiles.name_of(store.profiles.signed_in)
        before, path = seen(store, name), export(store, name, tmp_path / "a")
        twins = [bring_in(store, path), bring_in(store, path)]
        twins.append(bring_in(store, export(store, twins[0], path)))
        assert twins[:2] == [f"{name} 2", f"{name} 3"]
        for twin in twins:
            # A network seat stays with the first holder, and a rival stays as a name.
            arrived = seen(store, twin)
            assert arrived[:4] + arrived[5:-1] == before[:4] + before[5:-1]
            assert arrived[-1] == [each for each in before[-1] if each[1] != NETWORK]
        assert (seen(store, name), is_sound(store)) == (before, True)


def test_the_stored_export_still_imports_whole(store):
    bring_in(store, EXPORT)
    account = account_of(store, "Zoë")
    modes = {match.setup.mode for match in account.matches.in_progress()}
    assert modes == {"duel", "bout", "race for two", "gauntlet", "quick"}
    assert (account.profile[2:], account.history.count()) == ((14, 7), 1)
    assert account.matches.load(f"{account.profile.id} gauntlet 1").setup.red == account.player
    assert not store.database.notices


def test_the_stored_export_brings_its_rating_and_mistakes(store):
    account = account_of(store, bring_in(store, FIXTURES / "profile-10.parlor"))
    assert [tried.solved for tried in account.tries.latest(9)] == [False, True, True]
    assert account.tries.rating().points == 1076
    assert account.mistakes.next_due(date(2027, 4, 1)).played.column == 5
    account.delete()
    with closing(store.database.copy()) as copy:
        assert account.player.profile not in "".join(copy.iterdump())


def test_an_export_of_an_older_format_is_migrated(store, tmp_path):
    old = edited((FIXTURES / "version-4.sql").read_text("utf-8"))
    (tmp_path / files.SAVE_NAME).write_bytes(old)
    with Store(tmp_path) as migrated:
        (name,) = migrated.profiles.all_names()
        (tmp_path / "a").write_bytes(wrapped(old, name))
        assert seen(store, bring_in(store, tmp_path / "a")) == seen(migrated, name)


def test_what_was_paid_for_once_is_not_paid_for_again(store, tmp_path):
    assert account_of(store, "Ada").awards.buy("set wood", 4)
    twin = account_of(store, bring_in(store, export(store, "Ada", tmp_path / "a")))
    assert twin.awards.buy("set wood", 4) and twin.profile.tokens == 6


def test_network_seats_move_with_their_profile(store, tmp_path):
    prepare_walk(tmp_path / "there")
    with Store(tmp_path / "there") as there:
        bring_in(store, export(there, LAST_PLAYER, tmp_path / "a"))
        assert seen(store, LAST_PLAYER) == seen(there, LAST_PLAYER)
    twin = account_of(store, bring_in(store, tmp_path / "a"))
    account = account_of(store, LAST_PLAYER)
    matches = {match.id for match in account.matches.in_progress(NETWORK)}
    assert {seat.id for seat in account.seats.all()} == matches and len(matches) == 2
    assert (twin.matches.in_progress(NETWORK), twin.seats.all(), is_sound(store)) == ([], [], True)


def test_an_export_holds_no_more_of_a_rival_than_the_name(store, rivals, tmp_path):
    ada, bo = rivals
    store.change_settings(server="wss://example.org")
    save = inside(export(store, "Ada", tmp_path / "a"))
    assert not any(word.encode() in save for word in (bo.profile.id, "7676767", "example.org"))
    twin = account_of(store, bring_in(store, tmp_path / "a"))
    assert twin.history.newest(1)[0].rival == Player(friend="Bo")
    (match,) = twin.matches.in_progress()
    assert list(match.players.values()) == [twin.player, Player()]
    assert ada.matches.head_to_head(ada.player, bo.player) == (1, 0)


def test_deleting_leaves_the_others_readable_and_nothing_else(store, rivals):
    ada, bo = rivals
    store.profiles.sign_in("Ada")
    ada.matches.set_aside(ada.matches.in_progress()[0].id)
    ada.delete()
    assert (store.profiles.signed_in, store.profiles.all_names()) == (None, ["Bo"])
    assert bo.history.newest(2)[1].rival == Player(friend="Ada")
    (match,) = bo.matches.in_progress()
    assert "Guest" in str(names_in(match, store.profiles.name_of))
    with closing(store.database.copy()) as copy:
        assert ada.player.profile not in "".join(copy.iterdump())
    assert is_sound(store)


def test_every_table_says_whose_its_rows_are(store):
    for (table,) in store.database.read(schema.TABLES):
        columns = {row[1] for row in store.database.read(f"PRAGMA table_info({table})")}
        assert table in ("settings", "profiles") or columns & {"profile", "match"}


def test_a_taken_name_is_never_overwritten(store):
    before = seen(store, "ZOË")
    with pytest.raises(RefusedError) as refused:
        bring_in(store, EXPORT, "Zoë")
    assert (refused.value.reason, seen(store, "Zoë")) == (BadName.TAKEN, before)


def reason_for(path, content=None):
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(RefusedError) as refused:
        exports.read(path)
    return refused.value.reason


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (f"CREATE TABLE more (x); PRAGMA user_version = {schema.VERSION + 1}", BadFile.NEWER),
        ("UPDATE profiles SET tokens = 9999", BadFile.DAMAGED),
        ("UPDATE rounds SET result = 'x'", BadFile.DAMAGED),
        ("DELETE FROM profiles", BadFile.DAMAGED),
        ("CREATE VIEW more AS SELECT 1", BadFile.DAMAGED),
    ],
)
def test_the_save_inside_is_checked(script, reason, tmp_path):
    assert reason_for(tmp_path / "a", wrapped(edited(script, inside(EXPORT)))) is reason


def test_a_file_that_is_not_a_whole_export_is_refused(tmp_path, monkeypatch):
    path, whole, rng = tmp_path / "a", EXPORT.read_bytes(), Random(1)
    assert (reason_for(path), reason_for(tmp_path)) == (BadFile.MISSING, BadFile.FOREIGN)
    for foreign in (b"", b"4453\n", inside(EXPORT)):
        assert reason_for(path, foreign) is BadFile.FOREIGN
    assert reason_for(path, whole.replace(b"profile 1", b"profile 2", 1)) is BadFile.NEWER
    for at in (22, 24, *rng.sample(range(30, len(whole)), 40)):
        flipped = whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]
        assert reason_for(path, flipped) is reason_for(path, whole[:at]) is BadFile.DAMAGED
    for damaged in (whole + b"x", wrapped(b""), wrapped(b"text" * 100)):
        assert reason_for(path, damaged) is BadFile.DAMAGED
    monkeypatch.setattr(exports, "MOST_BYTES", 100_000)
    assert reason_for(path, wrapped(bytes(1_000_000))) is BadFile.TOO_LARGE


def test_the_commands_keep_both_and_spare_other_files(tmp_path):
    def run(*arguments):
        done = run_game(*map(str, arguments), "--data-dir", str(tmp_path / "save"))
        return done.returncode, (done.stdout + done.stderr).strip()

    assert run("import", __file__)[0] == 2 and not (tmp_path / "save").exists()
    assert run("import", EXPORT) == (0, "Imported Zoë")
    assert run("export", " ZOE\u0308 ", tmp_path / "a") == (0, f"Exported Zoë to {tmp_path / 'a'}")
    assert run("import", tmp_path / "a") == (0, "Imported Zoë as Zoë 2, since that name is taken")
    assert run("export", "Bo", tmp_path / "b")[1].endswith("The save has Zoë, Zoë 2")
    assert "Another kind of file" in run("export", "Zoë", tmp_path / "save" / files.SAVE_NAME)[1]
