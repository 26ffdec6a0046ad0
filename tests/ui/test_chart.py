import io
from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageColor

from bot.ui.art.chart import BACKGROUND, HEIGHT, WIDTH, Line, badge_heights, draw_race, legible
from tests.engine.strategies import seeded

BADGE_RADIUS = 21
WHITE, FIRST, SECOND = (255, 255, 255), (255, 201, 51), (92, 179, 255)


def named(totals, name="Ada"):
    return [Line(place, name, line) for place, line in enumerate(totals, 1)]


def chart(totals, target, name="Ada"):
    return Image.open(io.BytesIO(draw_race(named(totals, name), target))).convert("RGB")


def rows(image, x, colour):
    return [y for y in range(HEIGHT) if image.getpixel((x, y)) == colour]


def dashes(image, y, colour):
    return sum(lit for lit, _ in groupby(image.getpixel((x, y)) == colour for x in range(150, 650)))


def target_row(image):
    return next((y for y in range(HEIGHT) if dashes(image, y, WHITE) > 10), None)


@pytest.mark.parametrize(("lines", "rounds"), [(2, 1), (4, 30), (5, 1), (5, 60)])
@pytest.mark.parametrize("gain", [0, 7, 900, -7])
def test_any_match_fits_inside_an_opaque_picture(lines, rounds, gain):
    totals = [[gain * (lines - line) * n for n in range(1, rounds + 1)] for line in range(lines)]
    image = Image.open(io.BytesIO(draw_race(named(totals, "Wg" * 8), 500)))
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
    assert all(rows(image, x, FIRST) for x in range(450, 600))


def test_each_line_ends_in_its_players_name():
    ada, bob = (chart([[600], [0]], 500, name) for name in ("Ada", "Bob"))
    assert ImageChops.difference(ada, bob).crop((WIDTH - 70, 0, WIDTH, 60)).getbbox()


@pytest.mark.parametrize(
    ("name", "drawn"), [("Şükrü Işık", "Sukru Isik"), ("🌸 Sakura 🌸", "Sakura"), ("Дима 7", ""), ("🌸", "")]
)
def test_a_name_is_drawn_only_if_it_can_still_be_recognised(name, drawn):
    assert legible(name) == drawn


@seeded(100)
@given(st.lists(st.sampled_from([30, 200, 252]) | st.integers(30, 252), min_size=2, max_size=5))
def test_badges_stay_apart_in_order_and_in_the_picture(ends):
    heights = badge_heights(ends)
    assert all(BADGE_RADIUS < y < HEIGHT - BADGE_RADIUS for y in heights)
    for a, b in combinations(range(len(ends)), 2):
        assert abs(heights[a] - heights[b]) > 2 * BADGE_RADIUS
        assert (heights[a] < heights[b]) == (ends[a] <= ends[b])


def test_a_badge_with_room_sits_level_with_its_line():
    assert badge_heights([250, 50, 180]) == [250, 50, 180]


@pytest.mark.parametrize(
    ("totals", "reason"),
    [([], "lines"), ([[1]] * 6, "lines"), ([[], []], "one round"), ([[1, 2], [1]], "each round")],
)
def test_totals_that_make_no_chart_are_refused(totals, reason):
    with pytest.raises(ValueError, match=reason):
        draw_race(named(totals), 500)
