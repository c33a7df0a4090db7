import zlib

import pygame

from game.language.languages import languages
from game.render import typefaces
from tools.release.korean_font import characters_of, cut_korean_font


def picture(font, text):
    drawn = (pygame.font.Font(font, size).render(text, True, "white") for size in (14, 31))
    return [zlib.crc32(pygame.image.tobytes(each, "RGBA")) for each in drawn]


def test_the_cut_font_is_much_smaller_and_draws_all_that_the_whole_one_is_asked_for(tmp_path):
    pygame.font.init()
    whole, cut = typefaces.path_of("korean"), cut_korean_font(tmp_path)
    assert whole.stat().st_size - cut.stat().st_size > 2.5e6

    lost = characters_of(whole) - characters_of(cut)
    earlier = (characters_of(typefaces.path_of(face)) for face in ("chinese", "japanese"))
    assert lost <= set().union(*earlier)
    for language in {each.ideographs: each for each in languages().values()}.values():
        faces = typefaces.Typefaces(language)
        chosen = {faces.face_of(chr(code), "manrope") for code in sorted(lost)[::200]}
        assert chosen <= {"chinese", "japanese"}

    for text in ("민준 서연", "\u1112\u1161\u11ab", "".join(map(chr, range(0xAC00, 0xD7A4, 97)))):
        assert picture(cut, text) == picture(whole, text)
