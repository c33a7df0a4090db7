"""What the player is told about the save, the sound, other threads and the display."""

from datetime import date

from game.language.i18n import _
from game.system.notice import Notice, Trouble
from game.text.formats import day_text


def notice_text(notice: Notice) -> str:
    sentences = {
        Trouble.SAVE_IS_NEWER: _(
            "The game is not saving: the save is from a newer version of the game."
        ),
        Trouble.SAVE_LOCKED: _("The game is not saving: another program has locked the save."),
        Trouble.DISK_FULL: _("The game is not saving: the disk is full."),
        Trouble.SAVE_UNUSABLE: _("The game is not saving: the save is damaged."),
        Trouble.DISK_READ_ONLY: _("The game is not saving: the disk is read-only or full."),
        Trouble.SAVING_AGAIN: _("The game is saving again."),
        Trouble.SAVE_MISSING: _("Your save was missing."),
        Trouble.SAVE_DAMAGED: _("Your save was damaged, and is kept as {detail}."),
        Trouble.BACKUP_RESTORED: _("The last good backup has been restored. It is from {detail}."),
        Trouble.NO_BACKUP: _("There was no good backup, so the game starts afresh."),
        Trouble.ROWS_SET_ASIDE: _(
            "A part of your save was damaged, and is set aside in {detail}. The rest is whole."
        ),
        Trouble.FINISHED_ROUND_DAMAGED: _(
            "A round in your history is damaged, and has been set aside."
        ),
        Trouble.OPEN_ROUND_DAMAGED: _("The saved round is damaged and cannot be resumed."),
        Trouble.RUN_DAMAGED: _("A saved run of After Hours is damaged, and has been set aside."),
        Trouble.TABLE_FORFEITED: _("Your table in After Hours cannot be resumed, so it is lost."),
        Trouble.SAVE_WRITTEN_AGAIN: _(
            "Your save was deleted while the game was running, so it has been written again."
        ),
        Trouble.NO_SOUNDS: _("The sounds could not be made, so the game is silent."),
        Trouble.THREAD_FAILED: _(
            "A part of the game has stopped after an unexpected error. The details are in {detail}"
        ),
        Trouble.THREAD_FAILED_UNLOGGED: _(
            "A part of the game has stopped after an unexpected error: {detail}"
        ),
        Trouble.NO_DISPLAY: _(
            "Neon Parlor found no display to open its window on. Start it from a desktop, or set "
            "DISPLAY or WAYLAND_DISPLAY."
        ),
        Trouble.NO_OPENGL: _(
            "Neon Parlor needs OpenGL 3.3, and this computer's graphics driver does not offer it. "
            "Update the graphics driver and start the game again. On Debian or Ubuntu, install "
            "libgl1, libegl1 and libgl1-mesa-dri. ({detail})"
        ),
    }
    detail = day_text(notice.detail) if isinstance(notice.detail, date) else notice.detail
    return sentences[notice.trouble].format(detail=detail)
