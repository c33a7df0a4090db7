import pytest

from game.ui.skin import load_skin


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(ink, ground):
    darker, lighter = sorted(map(luminance, (ink, ground)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark", "neon"])
def test_all_text_has_a_contrast_of_4_5(theme):
    skin = load_skin(theme)
    pairs = {
        (ink, ground): (skin[ink], skin[ground])
        for ink in ("ink", "muted", "accent", "red", "yellow", "good", "bad")
        for ground in (
            "panel",
            "panel_low",
            "well",
            *(("sky", "sky_rim") if ink in ("ink", "muted") else ()),
        )
    }
    for name, enabled in skin.tones.items():
        states = {"on": enabled, "off": skin.disabled(name), "selected": skin.selected(name)}
        for state, tone in states.items():
            pairs |= {
                (name, state, end): (tone.ink, getattr(tone, end)) for end in ("top", "bottom")
            }
    assert [name for name, pair in pairs.items() if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("theme", ["light", "dark", "neon"])
def test_a_selected_button_does_not_look_like_the_focused_one(theme):
    skin = load_skin(theme)
    selected = skin.selected("plain")
    assert selected.border != skin["focus"]
    assert contrast(selected.top, skin.tones["plain"].top) > 1.25
