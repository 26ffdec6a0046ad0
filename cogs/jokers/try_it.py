"""The Joker editor's `Try it` button. It answers in a message of its own, so that the editor stays open."""

import logging
from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.router import handles, why
from bot.interactions.tap import Tap
from bot.tables.lobby import new_seed
from bot.transport.discord_api import Failed
from cogs.jokers.rights import permitted_draft
from cogs.jokers.trials import Trials
from cogs.jokers.try_it_screen import figures, played_once, screen

log = logging.getLogger(__name__)


@handles("joker-try")
async def try_it(tap: Tap, draft_id: int) -> None:
    draft = await permitted_draft(tap, draft_id)
    app, words, joker = tap.app, tap.words, draft.joker
    trials = app.own(Trials)
    showing = partial(
        screen, words, joker, played_once(words, app.emojis, joker, new_seed()), draft_id=draft_id
    )
    try:
        trials.admit(tap.caller.id, app.clock.wall())
    except Refused as refusal:
        await tap.reply(showing(why(words, refusal)))
        return
    try:
        await app.store.quotas.save()
        token, _ = await tap.reply(showing(words("try-waiting")))
    except BaseException:
        trials.leave(tap.caller.id)
        raise

    async def report() -> None:
        try:
            said = figures(words, await trials.run(joker))
        except Refused as refusal:
            said = why(words, refusal)
        except (OSError, RuntimeError):
            log.exception("A Joker's trial failed")
            said = words("try-failed")
        finally:
            trials.leave(tap.caller.id)
        with suppress(Failed):
            await app.api.edit_through(token, showing(said))

    app.clock.start(report())
