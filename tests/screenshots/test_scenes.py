from io import BytesIO

import pytest
from PIL import Image

from tests.browser.chromium import PROGRAM
from tests.screenshots import fit
from tests.screenshots.__main__ import ANIMATION, FOR_THE_README, IMAGES
from tests.screenshots.party_scenes import a_few_turns
from tests.screenshots.scenes import SCENES
from tests.screenshots.studio import open_studio


@pytest.mark.skipif(not PROGRAM, reason="chromium is not installed")
async def test_every_scene_can_still_be_played_and_photographed_and_the_tallest_fit_a_phone():
    async with open_studio("en-US", art=True, scale=1) as studio:
        screens = {name: message for scene in SCENES async for name, message in scene(studio)}
        picture = Image.open(BytesIO(await studio.camera.take(screens["match-end"], "phone")))
        frames = [table.text async for table, _ in a_few_turns(studio)]
        spans = await fit.tallest(studio)
    assert picture.width == 390
    assert {name: (needed, room) for name, (needed, room) in spans.items() if not 100 < needed <= room} == {}
    assert len(set(frames)) == Image.open(IMAGES / ANIMATION).n_frames
    assert FOR_THE_README.keys() <= screens.keys()
    assert all((IMAGES / filename).exists() for filename, _ in FOR_THE_README.values())
