"""After a failed write, all that was missed is stored once the disk allows it."""

import os
from contextlib import contextmanager

import pytest

from game.store import inspection, seal
from game.store.store import Store
from tests.store.test_faults import earn, tokens, tokens_on_disk, told
from tests.store.test_side_files import copy_alone, play

resource = pytest.importorskip("resource")


@contextmanager
def no_file_beyond(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def save(tmp_path):
    return play(tmp_path / "game", 7)


GOING_ON = {
    "a change": lambda store: store.change_settings(dark_theme=True),
    "a second": lambda store: store.database.update(1),
    "quitting": Store.close,
}


# The write fails in the journal, in the middle of the file, or when the file has to grow.
@pytest.mark.parametrize("room", [0, 30_000, None])
@pytest.mark.parametrize("step", GOING_ON)
def test_what_a_full_disk_missed_is_stored_once_there_is_room(save, tmp_path, room, step):
    store = Store(save.parent)
    earn(store, "before")
    with no_file_beyond(save.stat().st_size if room is None else room):
        for number in range(8):
            assert earn(store, f"{number:09000}")
        assert not earn(store, "too dear", -99)
        store.profiles.sign_in("Bo")
        store.database.update(1)
    assert (bool(store.not_saving()), told(store).count("not saving")) == (True, 1)
    assert store.profiles.get(store.profiles.find("Ada")).tokens == 26
    GOING_ON[step](store)
    assert (store.not_saving(), told(store).count("saving again")) == (None, 1)
    with Store(copy_alone(save, tmp_path / "new")) as copy:
        assert (copy.profiles.signed_in, told(copy)) == (store.profiles.signed_in, "")
        assert tokens(copy) == 26
    if step != "quitting":
        store.close()


def test_a_save_that_is_read_only_at_launch_has_nothing_unsaved_until_a_change(save, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)  # No permission stops the superuser.
        store = Store(save.parent)
        assert (store.not_saving(), "read-only" in told(store)) == (None, True)
        earn(store, "while read-only")
        assert store.not_saving()
    with store:
        earn(store, "afterwards")
        assert (store.not_saving(), tokens_on_disk(save.parent)) == (None, 19)


def test_a_save_deleted_from_a_full_disk_is_unsaved_until_it_is_written_again(save):
    with Store(save.parent) as store:
        earn(store, "before")
        save.unlink()
        with no_file_beyond(0):
            store.database.update(1)
            unsaved = store.not_saving()
            earn(store, "while full")
        store.database.update(1)
        assert (bool(unsaved), store.not_saving(), tokens_on_disk(save.parent)) == (True, None, 19)


def test_a_large_save_is_not_judged_at_every_try(save, monkeypatch):
    monkeypatch.setattr(seal, "LARGE_BYTES", 0)
    with Store(save.parent) as store, monkeypatch.context() as patch:
        patch.setattr(inspection, "judge", lambda *_: pytest.fail("judged again"))
        with no_file_beyond(save.stat().st_size):
            for number in range(8):
                earn(store, f"{number:09000}")
        assert store.not_saving()
