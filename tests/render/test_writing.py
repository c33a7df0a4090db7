"""Fonts by language, line breaks, and names that run both ways."""

import re

import pygame
import pytest

from game.language.languages import languages
from game.language.writing import JOINER, NON_JOINER, isolated
from game.render import fonts, typefaces
from game.render.fonts import Font
from game.render.typefaces import Family, path_of
from game.store.names import clean_name
from game.store.store import Store
from tools.content import translations

pytestmark = pytest.mark.usefixtures("window")
BODY, HEADING = Font(Family.TEXT, 15), Font(Family.ROUND, 24)
OLD_HANGUL = "\u1140\u1161\u11eb"
PERSIAN = f"علی{NON_JOINER}رضا"


def as_seen(text):
    """The characters from left to right."""
    return "".join(run.text[:: -1 if run.backwards else 1] for run in fonts.runs(text, BODY))


def said_in(code):
    return [form for m in translations.load(code) if m.id for form in translations.forms(m.string)]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("בן-גוריון", "בן-גוריון"[::-1]),
        ("דני 2", "2 " + "דני"[::-1]),
        ("דני 21", "21 " + "דני"[::-1]),
        ("דני Cohen", "Cohen " + "דני"[::-1]),
        (isolated("דני 2") + " wins 2–0!", "2 " + "דני"[::-1] + " wins 2–0!"),
        (f"Matches: {isolated('דני')} 2, {isolated('רון')} 1.", "Matches: ינד 2, ןור 1."),
        (PERSIAN, PERSIAN[::-1]),
        ("\u202eדני\u2066\u200d", "דני"[::-1]),
    ],
)
def test_text_that_runs_both_ways_is_in_order(text, seen):
    assert re.sub("[\ufffd\u202e\u2066\u200d]", "", as_seen(text)) == seen


def test_a_non_joiner_is_kept_in_persian_and_parts_the_letters():
    assert clean_name(f"{NON_JOINER}علی{NON_JOINER * 2}رضا{NON_JOINER} ", fonts.can_draw) == PERSIAN
    assert clean_name(f"A{NON_JOINER}da", fonts.can_draw) == "Ada"
    joined, parted = (
        fonts.rasterize(n, HEADING) for n in (PERSIAN.replace(NON_JOINER, ""), PERSIAN)
    )
    assert parted.width > joined.width


def test_a_profile_saved_without_its_non_joiner_still_matches(tmp_path):
    with Store(tmp_path) as store:
        saved = store.profiles.named(PERSIAN.replace(NON_JOINER, ""))
        assert store.profiles.named(PERSIAN) == saved
        store.profiles.rename(saved, PERSIAN)
    with Store(tmp_path) as store:
        assert (store.profiles.name_of(saved), store.database.notices) == (PERSIAN, [])


def test_scripts_see_a_right_to_left_name_as_it_was_typed(launch):
    game = launch("four-drop")
    game.do("type דני 2; key return; settle; click Duel; settle; key f2; click Start; settle")
    state = game.state()
    assert "דני 2" in state["texts"]
    assert "דני 2 plays Red" in " ".join(state["spoken"])


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_a_heading_needs_only_the_languages_own_font(code):
    fonts.use(language := languages()[code])
    letters = "".join({c for text in said_in(code) for c in text if c.isalpha() or c in "\xa0¿¡’"})
    assert {run.face for run in fonts.runs(letters, HEADING)} == {language.headings}


def test_a_name_in_a_heading_is_in_one_font():
    assert len({run.face for run in fonts.runs("Michał Żak", HEADING)}) == 1


def test_japanese_gets_japanese_forms():
    def drawn(code):
        fonts.use(languages()[code])
        return pygame.image.tobytes(fonts.rasterize("直", BODY), "RGBA"), fonts.runs("直", BODY)[
            0
        ].face

    (japanese, face), (chinese, _) = drawn("ja"), drawn("zh_CN")
    assert (face, japanese != chinese) == ("japanese", True)


@pytest.mark.parametrize("code", ["ja", "zh_CN"])
def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(code):
    fonts.use(languages()[code])
    for text in [text for text in said_in(code) if len(text) > 30][::4]:
        for room in (150, 165, 230):
            lines = fonts.wrap(text, BODY, room)
            assert "".join(lines).replace(" ", "") == text.replace(" ", "")
            assert not [
                line for line in lines if line[0] in "。、，！？」）ーっ" or line[-1] in "「（"
            ]


def test_the_keyboard_offers_accents_and_cyrillic(launch):
    game = launch("four-drop", size=(360, 640))
    game.do("click Keyboard; settle; click ãęš; click Ś; click абв; click ё; click 123; click é")
    assert "Śёé" in game.texts


def ink(text, font):
    return pygame.mask.from_surface(fonts.rasterize(text, font))


@pytest.mark.parametrize("font", [Font(Family.TEXT, 60), Font(Family.ROUND, 60, tracking=2)])
def test_devanagari_is_reordered_and_joined(font):
    def width(text):
        return fonts.width(text, font)

    # The vowel is typed after its consonant and drawn before it, so the syllable ends as क does.
    def right_end(text):
        mask = ink(text, font)
        columns, middle = mask.get_size()[0], mask.get_size()[1] // 2
        return [mask.get_at((columns - x, middle + y)) for x in range(1, 30) for y in range(15)]

    assert right_end("कि") == right_end("Raj कि") == right_end("क")
    assert width("क्ष") < width(f"क्{JOINER}ष") < width(f"क्{NON_JOINER}ष")
    assert width("र्जु") == width("ज")


def test_old_hangul_is_fitted_into_one_block():
    unshaped = pygame.font.Font(path_of("korean"), HEADING.size).render(OLD_HANGUL, True, "white")
    assert fonts.width(OLD_HANGUL, HEADING) == fonts.width("한", HEADING)
    assert ink(OLD_HANGUL, HEADING).count() != pygame.mask.from_surface(unshaped).count()


@pytest.mark.parametrize("letter", ["Ọ̀", "n̈", "Ю́", "か゚", "مُ", "שָׁ"])
def test_a_letter_and_its_marks_come_from_one_font(letter):
    assert [run.text for run in fonts.runs(letter, Font(Family.TEXT, 15, tracking=3))] == [letter]


def test_a_syllable_is_never_cut():
    name, starts = "लक्ष्मीकि", {"", "ल", "लक्ष्मी", "लक्ष्मीकि"}
    for room in range(1, fonts.width(name, BODY) + 1):
        assert fonts.shorten(name, BODY, room).removesuffix("…") in starts
        assert fonts.wrap(name, BODY, room)[0] in starts


def test_a_caret_stands_between_whole_letters_in_either_direction():
    def width(text):
        return fonts.width(text, BODY)

    assert fonts.carets("किरण", BODY) == (0, *map(width, ("कि", "कि", "किर", "किरण")))
    assert fonts.carets("דני", BODY) == (width("דני"), width("דני") - width("ד"), width("י"), 0)
    mixed = fonts.carets("Al דני", BODY)
    assert mixed[2] < mixed[6] < mixed[5] < mixed[4] < width("Al דני")


@pytest.mark.parametrize("joiner", [JOINER, NON_JOINER])
def test_a_joiner_is_kept_after_a_virama_and_is_the_same_profile(tmp_path, joiner):
    name = f"लक्{joiner}ष्मी"
    assert clean_name(f"{joiner}ल{joiner}क्{joiner * 2}ष्मी{joiner}", fonts.can_draw) == name
    with Store(tmp_path) as store:
        saved = store.profiles.named("लक्ष्मी")
        assert store.profiles.named(name) == saved
        store.profiles.rename(saved, name)
    with Store(tmp_path) as store:
        assert (store.profiles.name_of(saved), store.database.notices) == (name, [])


def test_the_arrows_pass_a_whole_syllable(launch):
    game = launch("four-drop")
    game.do("type लक्ष्मीकि; key left; key left; type 1; key right; type 2")
    assert "ल1क्ष्मी2कि" in game.texts


@pytest.mark.parametrize("code", ["ja", "zh_CN"])
def test_an_ideograph_is_sought_only_in_fonts_that_may_have_it(code):
    typefaces._has_glyph.cache_clear()
    assert typefaces.Typefaces(languages()[code]).face_of("水", "manrope")
    assert typefaces._has_glyph.cache_info().misses == 1
