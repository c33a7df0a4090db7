"""A whole run of After Hours, by a player who knows only what is said."""

import re
from itertools import count

LINES = ((1, 0), (0, 1), (1, 1), (1, -1))


def hear_board(listener):
    """Each column's discs and stones from the bottom up, and the columns that are open."""
    columns, open_ = {}, []
    while True:
        number, holds = re.match(r"Column (\d): (.*)", listener.press("c")[0]).groups()
        if int(number) in columns:
            return columns, open_
        parts = holds.split(", ")
        columns[int(number)] = [part for part in parts if part in ("Red", "Yellow", "stone")]
        open_ += [int(number)] * {"full", "iced"}.isdisjoint(parts)


def longest_line(columns, column, side):
    def reach(across, up):
        cells = ((column + n * across, len(columns[column]) + n * up) for n in count(1))
        held = (y >= 0 and columns.get(x, [])[y : y + 1] == [side] for x, y in cells)
        return next(n for n, is_own in enumerate(held) if not is_own)

    return max(1 + reach(x, y) + reach(-x, -y) for x, y in LINES)


def best_drop(columns, open_):
    def worth(column):
        own, theirs = (longest_line(columns, column, side) for side in ("Red", "Yellow"))
        return own > 3, theirs > 3, own, -abs(column - 4)

    return max(open_, key=worth)


def play_table(listener):
    while True:
        said = listener.press(best_drop(*hear_board(listener)))
        if any(phrase.startswith("Next,") for phrase in said):
            return " ".join(said)


def test_a_whole_run_by_ear(launch, listen):
    listener = listen(launch("after-hours"))
    said, hand, hearts, table = " ".join(listener.choose("New run")), [], 3, 1
    while hearts and table <= 9:
        if offer := re.search(r"On offer: ([^,]+), ", said):
            assert re.search(rf"{offer[1]}, button, .+\.", said)  # With its sentence.
            assert re.search(rf"at table {table}: \w+, with ", said)
            is_taken = len(hand) < 3
            said = " ".join(listener.choose(offer[1] if is_taken else "Skip"))
            hand += [offer[1]] * is_taken
            hearts = min(hearts + (not is_taken), 3)
        assert f"Table {table} of 9" in said and f"{hearts} heart" in said and "Play," in said
        assert f"Red holds {', '.join(hand)}." in listener.press("return")
        result = play_table(listener)
        hearts -= "lose a heart" in result or "last heart" in result
        table += bool(re.search("table is yours|Boss beaten|beat the house", result))
        said = " ".join(listener.press("return"))
    assert table > 3 and "New run" in " ".join(listener.press("f3"))
