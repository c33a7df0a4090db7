"""The page on a public server, where a browser hosts too."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.web.players import MATCHES, play, seat
from tools.harness.caller import Caller, Pair
from tools.harness.processes import ServerProcess

CUT = re.compile("^WebSocket connection to|net::ERR_CONNECTION_")
SMALLEST = {"width": 320, "height": 568}


@pytest.mark.parametrize("rules", MATCHES)
def test_a_whole_match(visit, site, server, tmp_path, rules):
    host = visit(site)
    link = host.host(rules=rules)
    assert host.scanned_link(tmp_path) == link
    guest = visit(link)
    guest.join("Bo")
    host.press("Accept")
    play(host, guest, MATCHES[rules], rules == "race")
    for each in (host, guest):
        each.sees(re.compile("Ada. wins"))
    assert host.board == guest.board
    guest.check_access()
    logged = [e for e in server.events if e["event"] == "decided" and link.endswith(e["room"])]
    assert [event["winner"] for event in logged] == ["R"]


def test_each_screen_passes_axe_on_the_smallest_phone(visit, site):
    host = visit(site, viewport=SMALLEST)
    host.sees("Play a friend")
    assert host.page.evaluate("isSecureContext") is False
    host.check_access()
    link = host.host(rules="duel", clock="10+5", best_of="3", spectators=True)
    host.check_access()

    guest = visit(link, viewport=SMALLEST)
    guest.sees("Duel · best of 3 · 10+5")
    guest.press("Join")
    guest.sees("The name is empty")
    guest.check_access()
    guest.join("Bo")
    guest.sees("Waiting for the host")
    guest.check_access()
    host.sees("asks to play")
    host.check_access()
    host.press("Accept")

    host.play("4")
    guest.sees("Your turn")
    guest.check_access()
    for card, way_out in (("Emote", ["Hello!"]), ("Menu", ["Offer draw"])):
        guest.press(card)
        guest.check_access()
        guest.press(*way_out)
    host.sees("offers a draw")
    host.check_access()
    guest.press("Menu", "Leave")
    guest.check_access()
    guest.press("Yes, leave")
    guest.sees("You have left the room")
    guest.check_access()
    host.sees("walked out")
    host.check_access()


def test_a_match_has_rounds_and_a_rematch_by_keyboard_and_with_motion(visit, site):
    host = visit(site)
    guest = visit(host.host(best_of="3"), reduced_motion="no-preference")
    guest.page.get_by_label("Name", exact=True).fill("Bo")
    guest.page.keyboard.press("Enter")
    host.press("Accept")
    host.play("4")
    guest.sees("Your turn")
    guest.page.keyboard.press("1")
    host.hears("Row 1: Yellow, empty, empty, Red")
    for label in ("Next round", "Rematch"):
        host.press("Menu", "Resign", "Yes, resign", label)
        guest.press(label)
        guest.hears("Row 1: empty, empty, empty, empty")
        expect(host.button(label)).to_be_hidden()
    guest.page.get_by_role("img", name="Rounds won: 0").nth(1).wait_for()


def test_the_page_weighs_under_150_kilobytes_without_fonts_even_uncompressed(visit, site):
    _host, guest = seat(visit, site)
    guest.press("Menu")
    guest.page.get_by_label("Language").select_option("ru")  # The longest catalogue.
    expect(guest.page.locator("html")).to_have_attribute("lang", "ru")
    sizes = guest.page.evaluate("performance.getEntries().map(e => [e.name, e.decodedBodySize])")
    weighed = {name: size for name, size in sizes if size and not name.endswith(".ttf")}
    assert any(name.endswith("ru.json") for name in weighed)
    assert sum(weighed.values()) < 150_000


def test_a_reload_and_a_cut_connection_return_to_the_seat(visit, tmp_path):
    store = ("--store", str(tmp_path / "rooms.db"))
    with closing(ServerProcess(*store)) as first:
        host, guest = seat(visit, f"http://parlor.test:{first.port}/")
        play(host, guest, "4 3 4")
        guest.page.reload()
        guest.play("3")
        host.hears("Row 2: empty, empty, Yellow, Red")
        assert host.errors == guest.errors == []
    guest.sees("Reconnecting")
    with closing(ServerProcess(*store, port=first.port)):
        play(host, guest, "4 3 4")
        guest.sees(re.compile("Ada. wins"))
        for each in (host, guest):  # The browser itself reports each try that failed.
            each.page.close()
            each.errors[:] = [said for said in each.errors if not CUT.search(said)]


def test_a_name_stays_text(visit, site):
    name, host = "<img src=x>", visit(site)
    guest = visit(host.host(name))
    guest.sees(name)
    guest.join("<b>&amp;</b>")
    host.sees("<b>&amp;</b>")
    host.press("Accept")
    guest.press("Menu", "Resign", "Yes, resign")
    guest.sees(re.compile(f"{name}. wins"))
    assert [url for url in host.asked + guest.asked if url.endswith("/x")] == []


def test_a_spectator_follows_the_match_and_can_neither_move_nor_learn_the_code(visit, site, server):
    with closing(Pair(server.url, spectators=True)) as pair:
        pair.play("4")
        watcher = visit(f"{site}watch/{pair.red.room['watch']}")
        watcher.hears("Row 1: empty, empty, empty, Red")
        watcher.button("Column 1").tap(force=True)
        watcher.check_access()
        final = pair.play("3 4 3 4 3 4")
        watcher.sees(re.compile("Ada. wins"))
        assert watcher.board == final["board"]["cells"]
        assert pair.code not in watcher.page.content()


def test_a_slow_match_goes_on_though_its_players_are_never_there_together(visit, site):
    host = visit(site)
    link = host.host(clock="3 days")
    host.page.goto(site)
    guest = visit(link)
    guest.join("Bo")
    guest.sees("3 days a move")
    guest.page.goto(site)
    for player, move in ((host, "4"), (guest, "1")):
        player.page.get_by_role("link", name="3 days a move").tap()
        player.play(move)
        player.hears("empty, empty, Red")
        expect(player.button("Column 7")).to_be_disabled()
        player.page.goto(site)
    host.sees("Open matches")
    host.check_access()
    host.page.goto(link)
    host.hears("Row 1: Yellow, empty, empty, Red")


def test_a_slow_match_is_lost_only_by_giving_it_up(visit, site):
    host = visit(site)
    guest = visit(host.host(clock="3 days", best_of="3"))
    guest.join("Bo")
    guest.press("Menu", "Resign", "Yes, resign")
    expect(host.button("Next round")).to_be_visible()
    expect(host.button("Leave")).to_have_count(0)
    host.press("Menu", "Give up match", "Yes, give up")
    guest.sees(re.compile("Ada. walked out"))
    guest.press("Leave")
    guest.sees("You have left the room.")


def test_the_page_speaks_the_browsers_language(visit, site, server):
    with closing(Caller(f"{server.url}/room/ACDEFH").host()) as host:
        host.hear("room")
        guest = visit(f"{site}room/acdefh?from=chat", locale="de-AT")
        guest.page.get_by_label("Name", exact=True).fill("Jörg")
        guest.press("Beitreten")
        host.accept()
        host.catch_up(1)
        host.play("4")
        guest.press("Spalte 3")
        host.catch_up(3)
        assert host.view["last"]["move"] == "3"
        expect(guest.page.locator("html")).to_have_attribute("lang", "de")
        guest.check_access()


def test_a_link_to_no_room_says_so(visit, site):
    guest = visit(f"{site}room/KKKKKK")
    guest.sees("This room has closed")
    guest.check_access()
