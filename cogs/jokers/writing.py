"""Writing a Joker as a sentence: the form, and what becomes of the readings that are offered.

`table_id` is the lobby that the card is for, or 0.
"""

import asyncio

from bot.engine.jokers.joker import Joker
from bot.engine.jokers.text import plain_line
from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.drafts import DraftSession
from bot.interactions.in_server import server_of
from bot.interactions.router import handles, lock_for
from bot.interactions.tap import Tap
from bot.reader.reading import Understood, read
from bot.reader.search import search
from bot.ui.localizer import localizer_for
from cogs.jokers import editor, saved_card, writing_screen
from cogs.jokers.changes import require_creator
from cogs.jokers.draft import JokerDraft
from cogs.jokers.offers import gallery_on_offer, is_allowed
from cogs.jokers.sentence import Sentence, in_own_words, named, titled


@command("uno joker create")
async def create(tap: Tap) -> None:
    await ask(tap)


@handles("joker-create", "practice-write-joker")
async def ask(tap: Tap, table_id: int = 0) -> None:
    await require_creator(tap)
    if table_id:
        await saved_card.seated_in_lobby(tap, table_id)
    if not await saved_card.written_for(tap, table_id):  # which a rewrite would overwrite
        await tap.app.store.jokers.require_room(tap.guild_id, tap.caller.id, rationed=not tap.caller.manager)
    await tap.ask(writing_screen.form(tap.words, Sentence(table_id=table_id)))


@handles("joker-reword")
async def reword(tap: Tap, draft_id: int) -> None:
    await tap.ask(writing_screen.form(tap.words, await _sentence(tap, draft_id)))


@handles("joker-typed", in_order=True)
async def offer_readings(tap: Tap, table_id: int) -> None:
    """With no rule typed, the menus open at once."""
    await require_creator(tap)
    rule, title = (plain_line(tap.fields.get(field, "")) for field in ("rule", "name"))
    if not rule:
        await editor.open_editor(tap, JokerDraft(joker=titled(title), table_id=table_id))
        return
    words, server, taken = tap.words, await server_of(tap), await _names_taken(tap, table_id)
    languages = words.language, localizer_for(server.language, tap.caller.locale).language

    def interpret() -> tuple[Understood, Sentence, list[Joker]]:
        understood = read(rule, *languages, dares=server.dares)
        readings = [joker for joker in understood.readings if is_allowed(joker, server.dares)]
        own = [joker for joker in in_own_words(rule) if server.dares and joker not in readings]
        cards = tuple(named(words, joker, title, taken) for joker in (*readings, *own))
        sentence = Sentence(rule=rule, title=title, table_id=table_id, cards=cards, readings=len(readings))
        found = [] if understood.impossible else search(rule, words)
        alike = [joker for joker in found if is_allowed(joker, server.dares)]
        return understood, sentence, alike

    understood, sentence, alike = await asyncio.to_thread(interpret)
    draft_id = await DraftSession(tap).open(sentence)
    await tap.show(writing_screen.readings(words, draft_id, sentence, understood, alike))


@handles("joker-own-words", in_order=True)
async def offer_own_words(tap: Tap, draft_id: int) -> None:
    await tap.show(writing_screen.with_own_words(tap.words, draft_id, await _sentence(tap, draft_id)))


async def _names_taken(tap: Tap, table_id: int) -> list[str]:
    own = await saved_card.written_for(tap, table_id)
    return [saved.joker.name for saved in await tap.app.store.jokers.all(tap.guild_id) if saved != own]


async def _sentence(tap: Tap, draft_id: int) -> Sentence:
    await require_creator(tap)
    return await DraftSession(tap).get(draft_id, Sentence)


def _card(sentence: Sentence, index: int) -> Joker:
    if index not in range(len(sentence.cards)):
        raise Refused("stale")
    return sentence.cards[index]


@handles("joker-take", in_order=True)
async def take(tap: Tap, draft_id: int, index: int) -> None:
    sentence = await _sentence(tap, draft_id)
    async with lock_for("jokers", tap.guild_id):  # its name may have been taken since it was offered
        taken = await _names_taken(tap, sentence.table_id)
        joker = named(tap.words, _card(sentence, index), sentence.title, taken)
        joker_id, note = await saved_card.add(tap, joker, sentence.table_id)
    await DraftSession(tap).close(draft_id)
    await saved_card.show(tap, joker_id, joker, sentence.table_id, note)


@handles("joker-adjust", in_order=True)
async def adjust(tap: Tap, draft_id: int, index: int | None = None) -> None:
    """Open the menus on a reading or, without one, on an empty card."""
    sentence = await _sentence(tap, draft_id)
    joker = titled(sentence.title) if index is None else _card(sentence, index)
    await _to_menus(tap, draft_id, JokerDraft(joker=joker, table_id=sentence.table_id))


@handles("joker-alike", in_order=True)
async def start_from_ready_made(tap: Tap, draft_id: int) -> None:
    """It opens in the menus, since an option has no room for the whole description."""
    sentence, gallery = await _sentence(tap, draft_id), gallery_on_offer((await server_of(tap)).dares)
    draft = JokerDraft(joker=titled(sentence.title), table_id=sentence.table_id)
    await _to_menus(tap, draft_id, draft.like(gallery[tap.picked(gallery)]))


async def _to_menus(tap: Tap, draft_id: int, draft: JokerDraft) -> None:
    await DraftSession(tap).close(draft_id)
    await editor.open_editor(tap, draft)
