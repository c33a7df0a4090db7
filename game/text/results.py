"""Whose turn it is, how a round has ended, and the lines that are counted up after it."""

from collections import Counter
from typing import NamedTuple

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.match.rewards import PAY, Earned, Reward
from game.match.table import Table
from game.rules.fourdrop.round import Round
from game.rules.outcome import Ending, Outcome
from game.rules.side import Side
from game.text.names import level_name, reward_name


class Gain(NamedTuple):
    picture: str  # A name that `draw_emblem` knows, such as `coin` or `face <id>`.
    words: str
    tokens: int = 0

    @property
    def is_prize(self) -> bool:
        """Whether it has a moment of its own."""
        return self.picture not in ("coin", "streak")

    def __str__(self) -> str:
        return f"{self.words} +{self.tokens}" if self.tokens else self.words


def paid(earned: Earned) -> Gain:
    return Gain("coin", reward_name(earned.reward), earned.amount)


def round_earnings(amounts: Counter[int]) -> list[Gain]:
    """`amounts` counts the round's rewards by their size."""
    good, blocks, wins = (amounts[PAY[kind]] for kind in (Reward.BEST, Reward.BLOCK, Reward.WIN))
    lines = [
        (ngettext("{count} good move", "{count} good moves", good), good, Reward.BEST),
        (ngettext("{count} block", "{count} blocks", blocks), blocks, Reward.BLOCK),
        (reward_name(Reward.WIN), wins, Reward.WIN),
    ]
    return [Gain("coin", words.format(count=n), n * PAY[kind]) for words, n, kind in lines if n]


def honours(medal: Level | None, streak: int) -> list[Gain]:
    gains = [Gain("medal", _("Medal: {bot}").format(bot=level_name(medal)))] if medal else []
    in_a_row = ngettext("{count} win in a row", "{count} wins in a row", streak)
    return [*gains, Gain("streak", in_a_row.format(count=streak))] if streak > 1 else gains


class Status(NamedTuple):
    text: str
    side: Side | None = None  # Whose colour it is shown in.


def draw_text(outcome: Outcome) -> str:
    if outcome.reason is Ending.REPETITION:
        return _("Draw — same position three times!")
    if outcome.reason is Ending.AGREED:
        return _("Draw — agreed!")
    ran_out = outcome.reason is Ending.TURN_LIMIT
    return _("Draw — no turns left!") if ran_out else _("Draw — board full!")


def round_status(table: Table[Round]) -> Status:
    state, outcome = table.state, table.state.outcome
    side = outcome.winner if outcome else state.turn
    # Neither a result nor a person's turn is announced before the landing.
    if table.playing_out and (outcome or table.seat.takes_input):
        side = state.line.positions[-2].turn
    if not side:
        assert outcome
        return Status(draw_text(outcome))
    turn, frozen, won = _("Your turn — Yellow"), _("Yellow is frozen"), _("Yellow wins!")
    if not table.seats[side].takes_input:
        turn = _("AI’s turn") if table.playing_out else _("AI thinking…")
        frozen, won = _("AI is frozen"), _("AI wins!")
    elif side is Side.RED:
        turn, frozen, won = _("Your turn — Red"), _("Red is frozen"), _("Red wins!")
    if table.playing_out:
        return Status(turn, side)
    return Status(won if outcome else frozen if state.countdown else turn, side)
