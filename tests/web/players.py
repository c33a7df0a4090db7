"""What the page's tests do with a phone."""

from playwright.sync_api import expect

from tests.support import ROOT
from tools.harness.browser import Phone, scan

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Red wins each of these, and Yellow uses any power that the rules have.
MATCHES = {
    "duel": "4 F1 4 3 4 3 4",
    "classic": "4 3 4 3 4 3 4",
    "pop-out": "4 3 4 P3 4 3 4",
    "five": "4 5 4 5 4 5 4 5 4",
    "race": "3 3 3 3 3 3 2 1",
}
POWERS = {"F": "Freeze", "P": "Pop"}
DISCS = {"Red": "R", "Yellow": "Y"}


class Player(Phone):
    def host(self, name="Ada", spectators=False, **options):
        self.page.get_by_label("Name", exact=True).fill(name)
        for label, value in options.items():
            self.page.get_by_label(label.replace("_", " ").capitalize()).select_option(value)
        if spectators:
            self.page.get_by_label("Spectators").check()
        self.press("Host")
        return self.page.get_by_label("Link for your friend").input_value()

    def scanned_link(self, folder):
        code = self.page.get_by_alt_text("QR code of the link")
        code.evaluate("image => image.decode()")
        self.page.screenshot(path=folder / "room.png")
        return scan(folder / "room.png")

    def play(self, move, is_race=False):
        if power := POWERS.get(move[0]):
            self.page.get_by_role("button", name=power).tap()
        self.press(f"+{move}" if is_race else f"Column {move[-1]}")

    def hears(self, row):
        """Such as `Row 1: empty, Red`, which is how a screen reader gets the board."""
        expect(self.page.get_by_role("listitem").filter(has_text=row)).to_have_count(1)

    @property
    def board(self):
        """As the game's `state` writes it."""
        rows = self.page.get_by_role("listitem").all_text_contents()
        holes = (row.partition(": ")[2].split(", ") for row in reversed(rows))
        return "".join(DISCS.get(hole, ".") for row in holes for hole in row)

    def check_access(self):
        """axe-core finds no fault, and nothing is wider than the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({preload: false}).then(all => all.violations)")
        assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width

    @property
    def width(self):
        return self.page.viewport_size["width"]


def seat(visit, site, **options):
    """Ada hosts in one browser, and Bo joins in another."""
    host = visit(site)
    guest = visit(host.host(**options))
    guest.join("Bo")
    host.press("Accept")
    return host, guest


def play(red, yellow, moves, is_race=False):
    for number, move in enumerate(moves.split()):
        (yellow if number % 2 else red).play(move, is_race)
