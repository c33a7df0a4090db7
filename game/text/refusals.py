"""Why a command, a code or a name was refused."""

from enum import Enum

from game.language.i18n import _, ngettext
from game.modes.after_hours.seeds import BadCode
from game.modes.editor import Unsettable
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.store.files import BadFile
from game.store.names import BadName
from game.text.names import power_name, side_name


def _sentences(count: int) -> dict[Enum, str]:
    return {
        Illegal.ROUND_OVER: _("The round is already over"),
        Illegal.NOT_YOUR_TURN: _("It is not your turn"),
        Illegal.NOT_IN_THESE_RULES: _("The rules do not allow that now"),
        Illegal.OUT_OF_DATE: _("This round went on in another window"),
        Illegal.NO_SIGNAL: _("That has to wait until the connection is back"),
        Illegal.NO_SUCH_COLUMN: _("There is no column {number}"),
        Illegal.COLUMN_FULL: _("Column {number} is full"),
        Illegal.COLUMN_EMPTY: _("Column {number} is empty"),
        Illegal.OWN_DISC: _("The top disc of column {number} is already yours"),
        Illegal.THEIR_DISC: _("That disc in column {number} is your opponent’s"),
        Illegal.TOO_HIGH: _("Too high — pick a smaller move."),
        Illegal.TILE_BROKEN: _("That tile is broken — pick another step."),
        Illegal.STEP_ECHOED: _("That step was just played — pick another."),
        Illegal.STEP_SPENT: _("You have used that step — pick another."),
        Illegal.NOT_SOLD: _("This round is played without {power}"),
        Illegal.SHOP_SHUT: _("The shop opens on your turn"),
        Illegal.SHOP_SHUT_FOR_GOOD: _("The round is over"),
        Illegal.ALREADY_ARMED: _("{power} is already armed"),
        Illegal.NOT_ARMED: _("{power} is not armed"),
        Illegal.FREEZE_WAITING: _("A Freeze is already waiting for your opponent"),
        Illegal.HINT_SHOWING: _("The hint is already showing"),
        Illegal.CANCEL_FIRST: _("Cancel {power} first"),
        Illegal.NOTHING_TO_POP: _("There is no disc to pop"),
        Illegal.NOTHING_TO_STEAL: _("No top disc is your opponent’s"),
        Illegal.NOTHING_TO_PULL: _("The bottom row has no disc that you can pop"),
        Illegal.MUST_POP: _("The board is full, so you must pop a disc"),
        Illegal.NO_COLUMN_LEFT: _("{power} cannot be used on any column now"),
        Illegal.ALL_GLUED: _("Glue holds their discs, so {power} cannot be used now"),
        Illegal.GLUED: _("Glue holds their disc in column {number}"),
        Illegal.A_STONE: _("The stone in column {number} is nobody’s"),
        Illegal.TOO_FEW_TOKENS: ngettext(
            "Not enough tokens: {power} needs 1 more",
            "Not enough tokens: {power} needs {count} more",
            count,
        ),
        Illegal.TOKENS_SPENT: _("Not enough tokens"),
        Illegal.ICED: _("Column {number} is iced over for this turn"),
        Illegal.POWER_MAKES_FOUR: _("This power may not win, as it would in column {number}"),
        Illegal.POWER_HELPS_THEM: _("In column {number} that would win for your opponent"),
        Illegal.ONE_POWER: _("A turn has room for one power"),
        Illegal.SHOP_NOT_YET: ngettext(
            "Powers go on sale after this turn", "Powers go on sale in {count} turns", count
        ),
        Illegal.TOO_FEW_CHIPS: ngettext(
            "Your purse is short: {power} needs 1 more",
            "Your purse is short: {power} needs {count} more",
            count,
        ),
        Illegal.ONLY_STEALS_MAKE_FOUR: _("Each Steal would win, and a Steal may not"),
        Unreadable.CODE_PARTS: _("A code is its rules, any chips and the moves, joined by hyphens"),
        Unreadable.BAD_RULES: _("The rules in this code are damaged, or from a newer version"),
        Unreadable.NOT_A_CHIP: _("{text!r} is not a hole for a chip: use {first} to {last}"),
        Unreadable.CHIP_TWICE: _("The chip in {text} is listed twice"),
        Unreadable.CHIP_COUNT: _("These rules have {number} chips, not {count}"),
        Unreadable.NOT_A_POWER: _("{text!r} is not a power of these rules, which have {letters}"),
        Unreadable.WRONG_ROW: _("{text} is on the wrong row: that disc lands in {hole}"),
        Unreadable.MOVE_NUMBER: _("“{text}.” stands where move number {number} is due"),
        Unreadable.GAP: _("A move is missing: the list has an empty place"),
        Unreadable.LINK: _("Give the link alone, with its moves after “pos=”. No link is opened"),
        Unreadable.PICTURE: _(
            "This looks like a board’s cells, not its moves. Give every row of the board, or the "
            "columns played, such as 4453"
        ),
        Unreadable.ENCODING: _(
            "This looks like UTF-16 or a binary file. Save it as UTF-8 text, with one game on "
            "each line, such as 4453"
        ),
        Unreadable.AT_MOVE: _("Move {number}: {cause}"),
        Unreadable.NOT_A_COLUMN: _("{text!r} is not a column from 1 to {count}"),
        Unreadable.NOT_A_LETTER: _("{text!r} is not a column from a to {last}"),
        Unreadable.MIXED: _(
            "Give the columns as digits 1 to {count} or as letters a to {last}, not both, or "
            "squares alone"
        ),
        Unreadable.AMBIGUOUS: _("{text!r} is ambiguous. Separate all the moves, or none"),
        Unreadable.CELL_COUNT: _("A board has {sizes} cells, not {count}"),
        Unreadable.NOT_A_CELL: _("{text!r} is not a cell: use ., R or Y"),
        Unreadable.NO_SIDE: _("The cells must be followed by the side to move alone: R or Y"),
        Unreadable.FLOATING: _("Column {number} has a floating disc"),
        Unreadable.FINISHED: _("The game is already over"),
        Unreadable.NO_MOVES: _("The code has no moves"),
        Unreadable.TOO_LONG: _("Too long: the limit is {limit:,} characters"),
        Unreadable.SQUARES_OR_POWERS: _(
            "This is ambiguous: E and F may be columns or powers. Write squares in small letters, "
            "such as e1 f1, or put “powers-” before a code"
        ),
        Unreadable.OPEN_COMMENT: _("A comment needs both of its braces, and none inside it"),
        Unreadable.RAGGED: _("Row {number} from the top has {count} cells, and the others {width}"),
        Unreadable.GRID_SIZE: _("This grid is {size}, in columns by rows. A board is {sizes}"),
        Unreadable.MIXED_MARKS: _(
            "The marks {marks} do not go together. Use one for a hole, and R and Y, X and O, or "
            "1 and 2 for the discs"
        ),
        Unreadable.UPSIDE_DOWN: _(
            "This board is upside down, so its discs are floating. Give the top row first"
        ),
        Unreadable.TWO_SIDES: _("Both sides are named as the one to move"),
        Unreadable.UNCLEAR_SIDE: _("Name the side to move like this: “{example}”").format(
            example=_("{side} to move").format(side=side_name(Side.YELLOW))
        ),
        Unreadable.STRAY_SIDE: _("The side to move belongs right above or under its board"),
        Unreadable.SIDE_UNKNOWN: _(
            "With {red} red and {yellow} yellow discs, either side may be to move in Pop Out. "
            "Add “Red to move” or “Yellow to move”"
        ),
        Unreadable.COUNTS: _(
            "The disc counts are impossible: Red has {red} and Yellow {yellow}. If that is meant, "
            "add “Red to move” or “Yellow to move”"
        ),
        Unreadable.FIXED_DISCS: _("The outer columns are not those that Five in a Row starts with"),
        Unreadable.SET_UP_PARTS: _("This position’s code is damaged. Copy it again"),
        Unreadable.WON: _("The game is already over: {side} has won"),
        Unreadable.BOTH_WON: _("The game is already over: both sides have a winning line"),
        Unreadable.FULL: _("The game is already over: the board is full"),
        Unreadable.UNEVEN: _("Impossible by turns: Red has {red} and Yellow {yellow} discs"),
        Unreadable.MOVER_AHEAD: _("Impossible by turns: {side} is to move, but is a disc ahead"),
        Unsettable.FIXED_DISC: _("Five in a Row always starts with these outer columns"),
        Unsettable.CHIP_ROW: _("No chip lies in the top or the bottom row"),
        Unsettable.MOST_CHIPS: _("A board holds at most {count} chips"),
        Unsettable.OTHER_RULES: _("The editor does not have the rules of this code"),
        BadCode.LENGTH: _("A seed has {short} or {long} characters, but this has {count}."),
        BadCode.LETTER: _("A seed has only the letters A to Z and digits, and no “{letter}”."),
        BadCode.TYPO: _("This seed has a typo. Check each character."),
        BadName.EMPTY: _("The name is empty. Type one first."),
        BadName.TOO_LONG: _("Too long: a name has at most {limit} characters."),
        BadName.NO_GLYPH: _("The game’s fonts cannot show the character U+{code:04X}."),
        BadName.TAKEN: _("That name is already taken."),
        BadName.UNKNOWN: _("This profile has been deleted."),
        BadFile.MISSING: _("There is no such file."),
        BadFile.UNREADABLE: _("The file cannot be read: {why}."),
        BadFile.FOREIGN: _("This is not a Neon Parlor profile. Export makes one."),
        BadFile.NEWER: _("This profile is from a newer version. Update the game to import it."),
        BadFile.DAMAGED: _("This file is damaged or incomplete. Copy or export it again."),
        BadFile.TOO_LARGE: _("This is too large for a profile."),
        BadFile.IN_THE_WAY: _("Another kind of file has this name. Choose a new name."),
        BadFile.UNWRITABLE: _("The file cannot be written: {why}."),
    }


def _worded(detail: object) -> object:
    if isinstance(detail, RefusedError):
        return refusal(detail)
    if isinstance(detail, Side):
        return side_name(detail)
    return power_name(detail) if isinstance(detail, Power) else detail


def refusal(error: RefusedError) -> str:
    details = {name: _worded(detail) for name, detail in error.details.items()}
    return _sentences(error.details.get("count", 0))[error.reason].format(**details)
