"""What must hold after every move, whatever the rules and the Jokers."""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from itertools import chain, islice, repeat

from pydantic import TypeAdapter

from bot.engine.actions import Verb
from bot.engine.cards import Card, Face, in_order, turned, two_sided
from bot.engine.colours import Side
from bot.engine.decks.flip import FLIPS
from bot.engine.events import EventKind
from bot.engine.jokers.effects import Reveal
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import Drawn, Extra, Penalty, Picks, Pointing
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View

SNAPSHOT = TypeAdapter(Match)


def stored(cards):
    """With their backs, which equality ignores."""
    return [card.stored for card in cards]


def cards_in(value):
    """Every card that can be reached from a view or an event."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from cards_in(part)
    elif is_dataclass(value):
        yield from cards_in(tuple(getattr(value, field.name) for field in fields(value)))


def check_cards(move):
    """They add up to the deck, no hand is at the limit, and only playing a last card empties one."""
    round, ruleset = move.after.round, ruleset_of(move.after.round.rules)
    held = chain(round.draw, round.discard, *round.hands)
    light_up = turned(held) if round.side is Side.DARK else held
    assert sorted(stored(light_up)) == sorted(
        stored(ruleset.deck.with_jokers(len(move.after.jokers), round.boxes))
    )
    assert round.colour in (None, *ruleset.deck.palettes[round.side])
    assert round.over or not 0 < ruleset.hand_limit <= max(map(len, round.hands))
    empty = [seat for seat in round.seated if not round.hands[seat] and seat in move.before.round.order]
    gone = [
        e.seat for e in move.events if e.did in (EventKind.WENT_OUT, EventKind.KNOCKED_OUT, EventKind.PUT_OUT)
    ]
    assert sorted(empty) == sorted(gone)
    assert all(event.did is not EventKind.WENT_OUT for event in move.events) or move.action.verb is Verb.PLAY


def check_someone_can_move(match):
    round = match.round
    assert round.over or (round.awaited and len(round.order) > 1 and round.turn in round.order)
    for seat in round.awaited:
        assert View.of(match, seat).default_action() in legal_actions(round, seat)


def eager_move(match, chance):
    """Play a card where one can be played, and otherwise do as a timeout would."""
    view = View.of(match, match.round.awaited[0])
    plays = [action for action in view.actions if action.verb is Verb.PLAY]
    return match.apply(view.seat, chance.choice(plays) if plays else view.default_action())[0]


def check_snapshot(move):
    """Equal is not enough, so the move is made again: a plain string equals a card, but cannot be played."""
    restored = SNAPSHOT.validate_json(SNAPSHOT.dump_json(move.before, warnings="error"))
    assert restored == move.before
    assert stored(cards_in(restored.round)) == stored(cards_in(move.before.round))
    assert not move.action or restored.apply(move.seat, move.action) == (move.after, move.events)


def check_view(match, viewer, chance):
    """The view is the same with every card that the viewer may not see somewhere else."""
    view, rearranged = View.of(match, viewer), _rearranged(match, viewer, chance)
    assert View.of(with_backs_in_sight(rearranged, match, viewer), viewer) == view
    assert not any(card.back for card in cards_in(view))


def with_backs_in_sight(rearranged, match, viewer):
    """Put back the backs that the viewer may see, in another order, and change all the others."""
    round, true = rearranged.round, match.round
    if not round.top.back:
        return rearranged

    def backed(cards, originals=()):
        return tuple(map(two_sided, cards, chain(turned(originals), repeat(Card.parse("J10")))))

    sees = [viewer in true.seated and seat != viewer for seat in range(len(true.hands))]
    hands = [
        backed(hand, true.hands[seat][::-1] if sees[seat] else ()) for seat, hand in enumerate(round.hands)
    ]
    piles = {"draw": backed(round.draw, true.draw[:1]), "discard": backed(round.discard)}
    return replace(match, round=replace(round, hands=tuple(hands), **piles))


def _rearranged(match, viewer, chance):
    round = match.round
    face_up = {rule.holder for rule in round.lasting if rule.kind == "face_up"}
    others = [seat for seat in round.order if seat != viewer and not face_up & {seat, None}]
    hidden = [*round.draw, *round.discard[1:], *(card for seat in others for card in round.hands[seat])]
    chance.shuffle(hidden)
    pile, prompt = iter(hidden), round.prompt
    hands = [in_order(islice(pile, len(h))) if seat in others else h for seat, h in enumerate(round.hands)]
    match prompt:
        case Drawn() if round.turn != viewer:
            prompt = Drawn(hands[round.turn][0])
        case Extra() if round.turn != viewer:
            prompt = Extra(hands[round.turn][:1])
        case Penalty() if prompt.evidence:
            prompt = replace(prompt, evidence=tuple(hidden[: len(prompt.evidence)]))
        case Pointing():
            prompt = replace(prompt, fingers=tuple((seat, round.turn) for seat, _ in prompt.fingers))
        case Picks(picks):
            prompt = Picks(tuple(p if p.seat == viewer else _other_pick(p, hands[p.seat]) for p in picks))
    draw, dice = tuple(islice(pile, len(round.draw))), replace(round.dice, seed="another")
    round = replace(
        round, hands=tuple(hands), draw=draw, discard=(round.top, *pile), prompt=prompt, dice=dice
    )
    return replace(match, round=round)


def _other_pick(pick, hand):
    return replace(pick, cards=hand[:1] * len(pick.cards), among=hand)


def check_events(move):
    """An event names only cards that lie or lay face up, or a hand that its audience has a right to see."""
    before, round = move.before.round, move.after.round
    assert not any(card.back for card in cards_in(move.events))
    for event in move.events:
        if event.card in FLIPS and event.did is not EventKind.RECALLED and event.card != round.top:
            assert any(later.did is EventKind.FLIPPED for later in move.events)
        elif event.did is EventKind.COPIED:
            assert event.card == before.last_action
        elif event.did is EventKind.TURNED:
            assert event.card.face is Face.NUMBER
        elif event.did is EventKind.SPRUNG:
            assert move.after.jokers[event.card.slot].when_drawn
        elif event.did is EventKind.RECALLED:
            assert event.card in before.discard[: len(before.discard) - before.buried]
        else:
            assert event.card in (None, round.top)
        if event.did is EventKind.SHOWN:
            assert _may_show(move, event)
        else:
            assert not event.cards or (event.did is EventKind.DREW_FACE_UP and round.top == "WC")
    if isinstance(prompt := round.prompt, Picks):
        for pick in prompt.picks:
            source = round.hands[pick.seat if pick.owner is None else pick.owner]
            assert pick.from_discards or Counter(pick.among or ()) <= Counter(source)


def _may_show(move, event):
    """Only a challenge, a Joker that reveals, or one that has a player pick from another's hand."""
    before, round = move.before.round, move.after.round
    if move.action.verb is Verb.CHALLENGE:
        return (event.audience, event.seat) == (move.seat, before.prompt.source)
    if isinstance(round.prompt, Picks) and any(
        (pick.seat, pick.owner) == (event.audience, event.seat) for pick in round.prompt.picks
    ):
        return True
    effects = move.after.jokers[round.top.slot].every_effect if round.top.face is Face.JOKER else ()
    if round.over and any(getattr(each, "picker", None) in ("me", "receiver") for each in effects):
        return event.audience is not None  # the round was called just as the pick was asked for
    audiences = [None if each.to == "table" else before.turn for each in effects if isinstance(each, Reveal)]
    return event.audience in audiences
