"""Judges a course by brute force, with the rules written out again, to check the solver against."""

from game.rules.race.course import AI, YOU, Course


def you_win(course: Course, yours: bool, total: int = 0, last: int = 0, used: str = "") -> bool:
    """Walks the game tree and remembers nothing. `yours` says whether the player is to move."""
    mover = YOU if yours else AI
    steps = [*((not yours and course.ai_steps) or course.steps)]
    if course.once and mover.value not in used:
        steps.append(course.once)
    for step in sorted(steps, reverse=True):
        tile = total + step
        too_far = tile > course.target and not course.may_pass
        if too_far or tile in course.broken or (course.no_echo and step == last):
            continue
        tile = next((end for start, end in course.portals if start == tile), tile)
        if tile >= course.target:
            won = yours == course.landing_wins
        else:
            won = you_win(course, not yours, tile, step, used + mover.value * (step == course.once))
        if won == yours:
            return yours
    return not yours
