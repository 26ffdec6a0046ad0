"""Outlines that can be told apart without colour. Each is centred on the origin, with a radius near 1."""

from bot.ui.art.canvas import Path, arc, curve, place, rounded_box


def _spokes(*radii: float) -> Path:
    """Corners at even angles, the first one straight up."""
    return [place([(0, -radius)], (0, 0), turn=360 * i / len(radii))[0] for i, radius in enumerate(radii)]


_HALF_HEART = [
    *curve((0, -0.36), (0.25, -1.2), (1.04, -0.98), (1.04, -0.3)),
    *curve((1.04, -0.3), (1.04, 0.2), (0.45, 0.55), (0, 1)),
]

HEART = [*_HALF_HEART, *((-x, y) for x, y in reversed(_HALF_HEART))]
STAR = place(_spokes(*[1.12, 0.52] * 5), (0, 0.08))
SQUARE = rounded_box(-0.86, -0.86, 0.86, 0.86, 0.04)
CIRCLE = arc((0, 0), 0.94, 0.94)
DIAMOND = _spokes(*[1.15] * 4)
TRIANGLE = place(_spokes(*[1.25] * 3), (0, 0.2))
