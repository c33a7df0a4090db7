"""The Tour's figures: `uv run -m tools.bots.ladder steps|casual|habits|rote|rivals`.

Each opponent should score 57 to 78% against the last, and no fixed line should win over 25%.
"""

import argparse

from game.ai.bots.plans import tour_styles
from game.ai.engine.jobs import LEVELS
from game.modes.tour.cast import Opponent, cast
from game.rules.fourdrop.position import Position
from game.rules.side import Side
from tools.bots import fixed_lines, rounds
from tools.bots.habits import HABITS, power_shares


def report_steps(opponent: Opponent, seeds: range) -> None:
    order = list(tour_styles())
    if opponent.id == order[0]:
        return
    style, before = tour_styles()[opponent.id], order[order.index(opponent.id) - 1]
    plain = rounds.play_rounds(style, tour_styles()[before], rounds.plain(seeds))
    print(f"{opponent.id} against {before}, plain: {rounds.reds_score(plain):.1%}")
    if opponent.rules.has_purses:
        duels = list(
            rounds.play_rounds(style, tour_styles()[before], rounds.duels(opponent, seeds))
        )
        print(f"{opponent.id} against {before}, Duel: {rounds.reds_score(duels):.1%}")


def report_casual(opponent: Opponent, seeds: range) -> None:
    lines = rounds.play_rounds(None, tour_styles()[opponent.id], rounds.plain(seeds))
    print(f"casual against {opponent.id}, plain: {rounds.reds_score(lines):.1%}")


def report_habits(opponent: Opponent, seeds: range) -> None:
    for habit in HABITS:
        if habit.opponent == opponent.id:
            has, lacks, score = habit.compare(seeds)
            print(
                f"{opponent.id}, {habit.name}: {has:.2f}, without {lacks:.2f}; scores {score:.1%}"
            )


def report_rivals(opponent: Opponent, seeds: range, level: str) -> None:
    """A Duel bot plays the opponent as the Tour deals it."""
    openings = rounds.at_home(opponent, seeds)
    lines = list(rounds.play_rounds(LEVELS[level], tour_styles()[opponent.id], openings))
    shares = power_shares(lines, Side.YELLOW).items()
    used = ", ".join(f"{power.value} in {share:.0%}" for power, share in shares if share)
    print(
        f"{level} against {opponent.id}: {rounds.reds_score(lines):.1%}; met {used or 'no power'}"
    )


def report_rote(opponent: Opponent, seeds: range, effort: int, line: str | None) -> None:
    style = tour_styles()[opponent.id]
    starts = {f"plain, {side.name.lower()} starts": Position(turn=side) for side in Side}
    if opponent.chips:
        for _seed, opening in rounds.at_home(opponent, range(2)):
            starts[f"own layout, {opening.start.turn.name.lower()} starts"] = opening.end
    for name, start in starts.items():
        presses = (
            fixed_lines.read(line, start) if line else fixed_lines.best_line(style, start, effort)
        )
        share = fixed_lines.win_share(presses, style, start, seeds)
        print(f"{opponent.id}, {name}: {share:.1%} by {fixed_lines.written(presses)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("figure", choices=["steps", "casual", "habits", "rote", "rivals"])
    add("opponents", nargs="*", metavar="OPPONENT", help="such as crab; by default, all")
    add("--games", type=int, default=400)
    add("--first-seed", type=int, default=10_000, help="the search for lines uses those below 200")
    add("--level", choices=LEVELS, default="normal", help="of the rival")
    add("--effort", type=int, default=8, help="of the search for lines")
    add("--line", help="presses to replay in place of a search, such as '4 F3 E5+6'")
    args = parser.parse_intermixed_args()
    if unknown := {*args.opponents} - {*cast()}:
        parser.error(f"the Tour has no {', '.join(sorted(unknown))}")
    seeds = range(args.first_seed, args.first_seed + args.games)
    for name in args.opponents or cast():
        match args.figure:
            case "steps":
                report_steps(cast()[name], seeds)
            case "casual":
                report_casual(cast()[name], seeds)
            case "habits":
                report_habits(cast()[name], seeds)
            case "rivals":
                report_rivals(cast()[name], seeds, args.level)
            case "rote":
                report_rote(cast()[name], seeds, args.effort, args.line)


if __name__ == "__main__":
    main()
