import pytest

from game.match.rewards import Earned, Reward, Rewards
from game.modes.duel import DUEL
from game.modes.tour import cast
from game.modes.tour.mode import BOUT
from game.rules.commands import Concede
from game.rules.side import Side
from game.text.tour import gains
from tools.harness.rounds import save_round

PIP = cast.cast()["chick"]


@pytest.fixture
def lobby(launch):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Tour; settle")
    return game


def lose_a_bout(game):
    resign = "click Menu; click Resign; click Yes, resign; settle"
    game.do(f"{resign}; click Next round; settle; {resign}")


def test_only_the_first_opponent_is_open_and_its_goals_are_shown_beforehand(lobby):
    assert lobby.says("Win a round on a diagonal") and lobby.says("Win 2–0")
    assert "Puddle" not in lobby.controls
    lobby.do("click ?")
    assert not lobby.controls["Play"]["enabled"]


def test_a_bout_resumes_after_a_quit_beside_a_free_match(lobby, launch):
    lobby.do("click Play; settle; key 4; settle")
    board = lobby.game["board"]
    game = launch("four-drop")
    game.do("settle; click Duel; click Start; settle")
    game = launch("four-drop")
    game.do("settle; click Tour; click Resume; settle")
    assert (game.scenes[-1], game.game["board"]) == ("bout", board)
    assert len(game.account.matches.in_progress(BOUT, DUEL)) == 2


def test_the_second_lost_bout_brings_a_tip_and_the_review(lobby):
    lobby.do("click Play; settle")
    lose_a_bout(lobby)
    assert lobby.says("telling my mom") and not lobby.says(PIP.tip)
    lobby.do("click Rematch; settle")
    assert lobby.says(PIP.lines["again"][0]) and lobby.game["turn"] == "R"
    lose_a_bout(lobby)
    assert lobby.says(PIP.tip) and lobby.controls["Review"]["enabled"]
    lobby.do("click Leave; settle")
    assert lobby.says(PIP.tip)


def test_table_talk_can_be_turned_off(lobby):
    lobby.do("click Play; settle")
    assert lobby.says("I’m Pip!")
    lobby.do("click Menu; click Settings; click Table talk; key escape; key escape; wait 9000")
    lose_a_bout(lobby)
    assert not [line for lines in PIP.lines.values() for line in lines if lobby.says(line)]


def test_a_medal_lets_its_holder_skip_ahead(lobby):
    save_round(lobby.account, "1212121", "normal")
    lobby.do("click Back; click Tour; click Next floor; settle")
    assert lobby.says("Your Normal medal lets you skip ahead")
    lobby.do("click Play; settle")
    assert [label for label in lobby.controls if "—" in label] == ["Freeze — 3"]


def test_progress_is_a_profiles_own_and_a_beaten_opponent_plays_free_matches(lobby):
    lobby.account.awards.grant("beaten chick")
    lobby.do("click Back; click Duel" + "; click Bot" * 4 + "; click Start; settle")
    assert (lobby.scenes[-1], lobby.says("Pip"), "duel" in lobby.game) == ("match", True, True)
    lobby.do("click Menu; click Leave; click Profile; click Sign Out; click Play as Guest; settle")
    lobby.do("click Duel")
    assert not lobby.says("Pip")
    lobby.do("key escape; click Tour")
    assert "Puddle" not in lobby.controls


def test_laying_out_again_does_not_count_the_matches_again(lobby, monkeypatch):
    database, queries = lobby.app.stage.store.database, []
    read = database.read
    monkeypatch.setattr(database, "read", lambda *asked: queries.append(asked[0]) or read(*asked))

    def counts_again():
        queries.clear()
        lobby.app.stage.refresh(force=True)
        return any("FROM matches" in query for query in queries)

    assert not counts_again()
    lobby.do("click Play; settle")
    lose_a_bout(lobby)
    assert not counts_again()
    lobby.do("click Leave; click Back; click Duel")
    assert not counts_again()


def test_a_pad_pages_the_first_duels_steps_and_then_sees_its_chips_counted(lobby):
    for opponent in list(cast.cast().values())[:4]:
        lobby.account.awards.grant(opponent.stars[0])
    lobby.do("click Back; click Tour; click Play; settle; pad x; pad x; pad x")
    assert lobby.says("landing on 4 chips (0 so far)") and not lobby.says("of 3 ·")


def test_the_longest_list_of_prizes_leaves_the_signs_on_the_wall(lobby):
    lobby.do("click Play; settle")
    scene, echo = lobby.app.stage.top, cast.cast()["parrot"]
    scene.table.submit(Side.YELLOW, Concede())
    lobby.do("settle")
    rewards = Rewards((Earned("", echo.pay, Reward.BOUT),), (*echo.stars, "set candy"))
    scene.result.begin("Ada wins the bout!", Side.RED, gains(rewards, echo))
    lobby.do("settle")
    assert lobby.says("New set: Sweet Shop") and not scene.screen.view.compact


def test_a_goal_is_ticked_once_it_is_done(lobby):
    lobby.do("click Play; settle")
    lobby.play_both_sides("12234334744")
    lobby.do("settle; click Next round; settle")
    placed = lobby.app.stage.top.screen.placed
    assert [node.text for node, _ in placed if getattr(node, "colour", "") == "good"] == [
        "Win a round on a diagonal"
    ]


def test_an_opponent_says_hello_in_its_own_voice(lobby, monkeypatch):
    heard = []
    monkeypatch.setattr(lobby.app.stage.mixer, "play", lambda cue, *_: heard.append(cue))
    lobby.do("click Play")
    assert [cue for cue in heard if cue.startswith("voice")] == ["voice_chick_say"]
