import io
import subprocess
import sys
from functools import cache
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from bot.engine.decks import DECKS
from bot.ui.art.deck import CARDS, FACES, STICKERS, draw_face, fan
from bot.ui.emojis import stand_in

COLOURS = "RYGB"
WILDS = ("W", "W4", "WS", "J", "WR", "W6", "W10", "WC", "W2")
DARK_COLOURS = "POTV"
NAMED = [*product(WILDS, COLOURS), *product(("W", "WD", "J"), DARK_COLOURS)]
BUTTONS = {"grey": "#4e5058", "blurple": "#5865f2", "green": "#248046", "light": "#ffffff"}
HUES = {"R": 355, "Y": 45, "G": 143, "B": 219, "P": 330, "O": 28, "T": 177, "V": 263}


@cache
def picture(face):
    return Image.open(io.BytesIO(draw_face(face)))


def on_button(face, background):
    """The face in greyscale, at the size of a button's emoji."""
    button = Image.alpha_composite(Image.new("RGBA", (128, 128), background), picture(face))
    return button.convert("L").resize((22, 22), Image.Resampling.LANCZOS)


def pixels_apart(a, b):
    """How many pixels differ by an eighth of the way from black to white, or more."""
    return sum(ImageChops.difference(a, b).histogram()[32:])


def ink(face, box):
    """Black and white: where part of a face is far from its own background, whatever the colours."""
    grey = picture(face).convert("L")
    ground = grey.getpixel((24, 44))
    return grey.crop(box).point(lambda value: 255 * (abs(value - ground) > 80))


def test_every_card_named_wild_colour_and_the_back_has_one_face():
    cards = [colour + rank for colour in COLOURS for rank in "0123456789SRDFAEIX"]
    cards += [colour + rank for colour in DARK_COLOURS for rank in "123456789QREX"]
    named = [f"{wild}_{colour}" for wild, colour in NAMED]
    assert sorted(CARDS) == sorted([*cards, *WILDS, "WN", "WD", *named, *COLOURS, *DARK_COLOURS, "BACK"])


def test_every_card_of_every_deck_has_a_face_and_a_stand_in_of_its_colour():
    for card in {card for deck in DECKS.values() for side in deck.palettes for card in deck.faces_on(side)}:
        assert card in FACES
        assert stand_in(card) == stand_in(card.colour or "W")


@pytest.mark.parametrize("face", FACES)
def test_a_face_is_a_small_smooth_png_that_fills_an_emoji(face):
    image = picture(face)
    assert (image.format, image.mode, image.size) == ("PNG", "RGBA", (128, 128))
    assert len(draw_face(face)) < 24 * 1024
    alpha = image.getchannel("A")
    assert [alpha.getpixel((x, y)) for x in (0, 127) for y in (0, 127)] == [0] * 4
    assert sum(alpha.histogram()[1:255]) > 50
    left, top, right, bottom = alpha.getbbox()
    assert max(right - left, bottom - top) >= 104


def test_another_process_draws_the_same_bytes():
    script = (
        "import sys; from bot.ui.art.deck import FACES, draw_face;"
        "sys.stdout.buffer.write(b''.join(map(draw_face, FACES)))"
    )
    drawn = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert drawn == b"".join(map(draw_face, FACES))


@pytest.mark.parametrize("background", BUTTONS.values(), ids=BUTTONS)
def test_no_two_faces_look_alike_in_greyscale_on_a_button(background):
    small = {face: on_button(face, background) for face in CARDS}
    closest = min((pixels_apart(small[a], small[b]), a, b) for a, b in combinations(CARDS, 2))
    assert closest[0] >= 12, closest


@pytest.mark.parametrize("colour", COLOURS)
def test_a_six_is_not_a_nine_turned_round(colour):
    six, nine = (ink(colour + digit, (50, 20, 108, 119)) for digit in "69")
    six, nine = (sign.crop(sign.getbbox()).resize((12, 20)) for sign in (six, nine))
    assert pixels_apart(six, nine.rotate(180)) > 80


def test_each_colour_has_a_shape_of_its_own():
    corners = [ink(colour + "1", (20, 9, 57, 46)) for colour in COLOURS + DARK_COLOURS]
    assert min(pixels_apart(a, b) for a, b in combinations(corners, 2)) > 150


@pytest.mark.parametrize(("wild", "colour"), NAMED)
def test_a_wild_shows_the_named_colour_and_its_shape(wild, colour):
    face, corner = f"{wild}_{colour}", (20, 9, 57, 46)
    hue = picture(face).convert("RGB").convert("HSV").getpixel((90, 20))[0] * 360 / 255
    assert hue == pytest.approx(HUES[colour], abs=12)
    assert pixels_apart(ink(face, corner), ink(colour + "1", corner)) < 40


def test_no_two_stickers_are_the_same_and_any_hand_has_a_fan():
    assert len({draw_face(face) for face in STICKERS}) == len(STICKERS)
    assert [fan(count) for count in (1, 2, 7, 8, 30)] == ["FAN1", "FAN2", "FAN7", "FAN8", "FAN8"]


@pytest.mark.parametrize("face", ["", "r7", "R10", "W_", "W_X", "R7_G", "J1"])
def test_an_unknown_face_is_refused(face):
    with pytest.raises(ValueError, match="no face"):
        draw_face(face)
