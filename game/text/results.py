"""The lines that are counted up at the end of a round."""

from collections import Counter
from typing import NamedTuple

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.match.rewards import PAY, Earned, Reward
from game.text.names import level_name, reward_name


class Gain(NamedTuple):
    picture: str  # `coin`, `medal`, `star`, `face <id>`, `set <id>`, or an icon's name.
    words: str
    tokens: int = 0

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
    return [*gains, Gain("star", in_a_row.format(count=streak))] if streak > 1 else gains
