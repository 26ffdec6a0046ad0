import io
import math
from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageColor

from bot.ui.art.chart import BACKGROUND, HEIGHT, WIDTH, draw_race, place_badges

BADGE_RADIUS = 18
WHITE, FIRST, SECOND = (255, 255, 255), (255, 201, 51), (92, 179, 255)


def chart(totals, target):
    return Image.open(io.BytesIO(draw_race(totals, target))).convert("RGB")


def rows(image, x, colour):
    return [y for y in range(HEIGHT) if image.getpixel((x, y)) == colour]


def dashes(image, y, colour):
    return sum(lit for lit, _ in groupby(image.getpixel((x, y)) == colour for x in range(150, 650)))


def target_row(image):
    return next((y for y in range(HEIGHT) if dashes(image, y, WHITE) > 10), None)


@pytest.mark.parametrize(("lines", "rounds"), [(2, 1), (4, 30), (20, 1), (20, 60)])
@pytest.mark.parametrize("gain", [0, 7, 900, -7])
def test_any_match_fits_inside_an_opaque_picture(lines, rounds, gain):
    totals = [[gain * (lines - line) * n for n in range(1, rounds + 1)] for line in range(lines)]
    image = Image.open(io.BytesIO(draw_race(totals, 500)))
    assert (image.format, image.size) == ("PNG", (WIDTH, HEIGHT))
    assert image.convert("RGBA").getchannel("A").getextrema() == (255, 255)
    blank = Image.new("RGB", image.size, ImageColor.getrgb(BACKGROUND))
    left, top, right, bottom = ImageChops.difference(image.convert("RGB"), blank).getbbox()
    assert min(left, top, WIDTH - right, HEIGHT - bottom) >= 4


def test_the_target_is_a_dashed_line_unless_it_is_zero():
    assert target_row(chart([[100], [0]], 500)) is not None
    assert target_row(chart([[100], [0]], 0)) is None


def test_a_total_past_the_target_ends_above_it_and_a_lower_one_below():
    image = chart([[600, 600], [400, 400]], 500)
    above, below = ([y for x in range(500, 540) for y in rows(image, x, c)] for c in (FIRST, SECOND))
    assert max(above) < target_row(image) < min(below)


def test_a_line_starts_from_zero():
    image = chart([[500], [0]], 0)
    zero = max(y for x in range(300, 340) for y in rows(image, x, SECOND))
    assert zero - max(rows(image, 100, FIRST)) < 15


def test_lines_differ_by_more_than_colour():
    image = chart([[400, 400], [0, 0]], 0)
    zero = max(y for x in range(300, 340) for y in rows(image, x, SECOND)) - 1
    assert dashes(image, zero, SECOND) > 10
    assert all(rows(image, x, FIRST) for x in range(450, 650))


def test_every_badge_shows_a_different_number():
    image = chart([[0]] * 20, 500).convert("L").point(lambda value: 255 * (value < 90))
    numbers = [image.crop((x - 13, y - 11, x + 13, y + 11)) for x, y in place_badges([HEIGHT] * 20)]
    assert min(ImageChops.difference(a, b).histogram()[255] for a, b in combinations(numbers, 2)) > 10


@given(st.lists(st.sampled_from([32, 200, 368]) | st.integers(32, 368), min_size=2, max_size=20))
def test_badges_stay_apart_in_order_and_in_the_picture(ends):
    badges = place_badges(ends)
    assert all(BADGE_RADIUS < x < WIDTH - BADGE_RADIUS for x, _ in badges)
    assert all(BADGE_RADIUS < y < HEIGHT - BADGE_RADIUS for _, y in badges)
    for a, b in combinations(range(len(ends)), 2):
        assert math.dist(badges[a], badges[b]) > 2 * BADGE_RADIUS
        assert (badges[a][1] < badges[b][1]) == (ends[a] <= ends[b])


def test_a_badge_with_room_sits_level_with_its_line():
    assert [y for _, y in place_badges([300, 50, 180])] == [300, 50, 180]


@pytest.mark.parametrize(
    ("totals", "reason"),
    [([], "lines"), ([[1]] * 21, "lines"), ([[], []], "one round"), ([[1, 2], [1]], "each round")],
)
def test_totals_that_make_no_chart_are_refused(totals, reason):
    with pytest.raises(ValueError, match=reason):
        draw_race(totals, 500)
