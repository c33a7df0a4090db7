"""Dates and shares, which each language orders and punctuates in its own way."""

from datetime import date, datetime

from game.language.i18n import _


def day_text(day: date) -> str:
    # Translators: a date in figures. Without `:02` a number has no leading zero.
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)


def moment_text(moment: datetime) -> str:
    # Translators: a date, and the time on a 24-hour clock.
    words = _("{date} {hour:02}:{minute:02}")
    return words.format(date=day_text(moment), hour=moment.hour, minute=moment.minute)


def percent_text(percent: int | None) -> str:
    return "–" if percent is None else _("{percent}%").format(percent=percent)
