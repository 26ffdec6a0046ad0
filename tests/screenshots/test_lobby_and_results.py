"""On a phone, the lobby is one screen, and a result's winner is in view with its buttons."""

import pytest

from tests.browser.chromium import PROGRAM
from tests.screenshots.result_scenes import crowded_results, full_lobby, stories
from tests.screenshots.studio import open_studio

SCREEN = 720
FROM_WORDS = {
    "lobby-chaos": "in for Uno",
    "lobby-fullest": "in for Uno",
    "story-one-round": "wins the match",
    "story-round": "won the round",
    "story-match": "wins the match",
    "story-round-10": "won the round",
    "story-match-10": "wins the match",
}


@pytest.mark.skipif(not PROGRAM, reason="chromium is not installed")
async def test_the_lobby_and_the_winner_are_in_view():
    spans = {}
    async with open_studio("en-US", art=True, scale=1) as studio:
        for scene in (full_lobby, stories, crowded_results):
            async for name, message in scene(studio):
                if name in FROM_WORDS:
                    spans[name] = await studio.camera.span(message, FROM_WORDS[name], SCREEN)
    print(spans)
    assert spans.keys() == FROM_WORDS.keys()
    assert {name: span for name, span in spans.items() if not 100 < span[0] <= span[1]} == {}
