"""What Race to 21 says about a lost round."""

from game.i18n import _
from game.match.race_lesson import RaceLesson


def lesson_text(lesson: RaceLesson) -> str:
    rule = _("Land on 4, 8, 12, 16 and 20 to win.")
    if not lesson.slip:
        return f"{rule} {_('No move gave it away: the AI held them all.')}"
    start, end = lesson.slip
    words = _("At {start} your +{played} gave the game away; +{better} wins.")
    return f"{rule} {words.format(start=start, played=end - start, better=-start % 4)}"
