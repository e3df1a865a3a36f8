"""The rules of I Would Fight the Dragon, in the order in which a table meets them."""

from collections.abc import Collection

from dragonlib.engine import Ask, Draw, Flow, Result, draw, listed

from .cards import FULL_HAND, HAND, PACK, PIECES, SHOWN, Claim, Gift, Reveal, in_order, lacking, sets_for
from .options import (
    BACK_DOWN,
    CALL,
    CHALLENGE,
    EXCUSE,
    GIFTS,
    GIVE,
    NERVE,
    NOTHING,
    PRESS,
    RAISE,
    STAKES,
    STAND,
    plays,
)
from .table import Table

RULES = {
    "K1": "The deal",
    "K2": "A card and an excuse",
    "K3": "Gear in plain sight",
    "K4": "Accept or challenge",
    "K5": "Caught out",
    "K6": "Wrongly accused",
    "K7": "Stiff Upper Lip",
    "K8": "Backing down",
    "K9": "Raised and true",
    "K10": "Raised and false",
    "K11": "Drawing back up",
    "K12": "The next Pack",
    "K13": "Riding off",
    "K14": "What may be given",
    "K15": "Empty hands",
    "K16": "What everyone knows",
}

PATIENCE = 20
"""Our ruling: so many Packs in a row that add no face-up piece are a stalemate, so that every game ends."""


def play(table: Table) -> Flow[Result]:
    """K1, then Pack after Pack until K13 ends it."""
    seat = yield from deal(table)
    while table.idle < PATIENCE:
        reveal = yield from pass_the_pack(table, seat)
        yield from settle(table, reveal)
        if table.rider is not None:
            break
        added = any(gift.source != SHOWN for gift in table.reveals[-1].gifts)
        table.idle = 0 if added else table.idle + 1
        yield from clear_up(table, reveal.loser)
        seat = next_starter(table, reveal.loser)
    return finish(table)


def deal(table: Table) -> Flow[int]:
    """K1: four cards each, unless a scene has dealt them. Returns who starts."""
    knights = len(table.names)
    table.emit("K1", "deck", sets=sets_for(knights), cards=sets_for(knights) * len(PIECES))
    if not any(table.hands):
        yield from fill_hands(table, 0, "K1")
    first = 0
    if table.house.starter == "lot":
        first = int((yield Draw([str(seat) for seat in range(knights)])))
    table.emit("K1", "first", seat=first, stack=len(table.stack))
    return first


def pass_the_pack(table: Table, seat: int) -> Flow[Reveal]:
    """K2, K4, K15: the Pack goes left, round and round, until a challenge stands."""
    may_challenge = False
    while True:
        table.turn = seat
        options = plays(frozenset(table.hands[seat]), table.shown[seat])
        if may_challenge:
            claim = table.claims[-1]
            claimed = f"{table.names[claim.seat]}'s “no {claim.piece}”"
            question = f"Challenge {claimed}, or play on." if options else f"You must challenge {claimed}."
            choice = yield Ask(seat, question, CHALLENGE, *options, topic=CALL)
            if choice is CHALLENGE:
                if (yield from challenge(table, seat)):
                    return turn_over(table, seat)
                may_challenge = False
                continue
            table.emit("K4", "accept", seat=seat, claimer=claim.seat)
        else:
            choice = yield Ask(seat, "Add a card to the Pack, and make your excuse.", *options, topic=EXCUSE)
        hide(table, seat, *choice.value)
        seat, may_challenge = table.left_of(seat), True


def hide(table: Table, seat: int, card: str, piece: str) -> None:
    """K2: one card goes in face down, and one piece is said to be missing."""
    claim = Claim(seat, piece, table.next_excuse(piece))
    table.held.append(tuple(table.hands[seat]))
    table.hands[seat].remove(card)
    table.pack.append(card)
    table.claims.append(claim)
    table.emit("K2", "hide", seen_by=(seat,), seat=seat, card=card)
    table.emit("K2", "claim", seat=seat, piece=piece, excuse=claim.excuse)


def challenge(table: Table, accuser: int) -> Flow[bool]:
    """K4, K7, K8, K15: the accused may raise, and the accuser may then back down. True if it stands."""
    forced = not table.hands[accuser]
    claim = table.claims[-1] = table.claims[-1]._replace(challenged=True, forced=forced)
    table.emit("K15" if forced else "K4", "challenge", seat=accuser, accused=claim.seat, forced=forced)
    if not table.house.stiff_upper_lip:
        return True
    table.turn = claim.seat
    question = f"{table.names[accuser]} calls you a coward. Will you raise the stakes?"
    if (yield Ask(claim.seat, question, STAND, RAISE, topic=STAKES)) is STAND:
        return True
    table.claims[-1] = claim._replace(raised=True)
    table.emit("K7", "raise", seat=claim.seat)
    if forced:
        table.emit("K15", "cornered", seat=accuser)
        return True
    table.turn = accuser
    question = f"{table.names[claim.seat]} raises the stakes. Will you go through with it?"
    if (yield Ask(accuser, question, PRESS, BACK_DOWN, topic=NERVE)) is PRESS:
        table.emit("K8", "press", seat=accuser)
        return True
    table.claims[-1] = claim._replace(raised=True, withdrawn=True)
    table.emit("K8", "back down", seat=accuser)
    return False


def turn_over(table: Table, accuser: int) -> Reveal:
    """K16: everyone sees the Pack, in the order in which it was made, and may remember it."""
    reveal = Reveal(tuple(table.claims), tuple(table.pack), tuple(table.shown), accuser)
    table.reveals.append(reveal)
    table.face_up = True
    table.emit("K16", "reveal", cards=reveal.cards)
    return reveal


def settle(table: Table, reveal: Reveal) -> Flow[None]:
    """K5, K6, K9, K10: what the loser of the challenge gets."""
    claim = reveal.claim
    rule = ("K10" if reveal.false else "K9") if claim.raised else ("K5" if reveal.false else "K6")
    table.emit(rule, "false" if reveal.false else "true", seat=claim.seat, piece=claim.piece)
    if rule == "K5":
        hand_over(table, rule, Gift(PACK, claim.piece))
    elif rule == "K6":
        yield from give(table, rule, "a piece")
    elif rule == "K9":
        gift = yield from give(table, rule, "two cards, or one of your face-up pieces", face_up=True)
        if gift and gift.source != SHOWN and table.rider is None:
            yield from give(table, rule, "a second piece")
    else:
        yield from give(table, rule, f"two pieces, starting with the {claim.piece}", only=(claim.piece,))
        if table.rider is None:
            yield from give(table, rule, "a second piece")


def give(
    table: Table, rule: str, what: str, only: Collection[str] = PIECES, face_up: bool = False
) -> Flow[Gift | None]:
    """K14: never a piece that is shown already, and no refusing while the Pack has one that is not."""
    giver, loser = table.reveals[-1].winner, table.reveals[-1].loser
    legal = [piece for piece in only if piece not in table.shown[loser]]
    sources = {PACK: table.pack, HAND: table.hands[giver], SHOWN: table.shown[giver] if face_up else ()}
    options = [GIFTS[Gift(at, piece)] for at, cards in sources.items() for piece in legal if piece in cards]
    if not options or options[0].value.source != PACK:
        options.append(NOTHING)
    table.turn = giver
    gift: Gift | None = (yield Ask(giver, f"Give {table.names[loser]} {what}.", *options, topic=GIVE)).value
    if gift:
        hand_over(table, rule, gift)
    else:
        table.emit("K14", "spared", seat=giver, loser=loser, more=bool(table.reveals[-1].gifts))
    return gift


def hand_over(table: Table, rule: str, gift: Gift) -> None:
    """K3, K13: a piece goes face up, which costs its owner an excuse. The fifth ends the game at once."""
    reveal = table.reveals[-1]
    giver, loser, (source, piece) = reveal.winner, reveal.loser, gift
    if source == SHOWN:
        table.shown[giver] = tuple(other for other in table.shown[giver] if other != piece)
    else:
        (table.pack if source == PACK else table.hands[giver]).remove(piece)
    table.shown[loser] = in_order((*table.shown[loser], piece))
    table.reveals[-1] = reveal._replace(gifts=(*reveal.gifts, gift))
    table.emit(rule, "lay" if rule == "K5" else "give", seat=giver, loser=loser, source=source, piece=piece)
    missing = lacking(table.shown[loser])
    if not missing:
        table.rider = loser
    elif len(missing) == 1:
        table.emit("K3", "last excuse", seat=loser, piece=missing[0])


def clear_up(table: Table, loser: int) -> Flow[None]:
    """K11: the rest of the Pack is discarded, and hands are filled from the loser's left."""
    if table.pack:
        table.emit("K11", "discard", cards=len(table.pack))
    table.discards += table.pack
    table.pack, table.claims, table.face_up = [], [], False
    yield from fill_hands(table, table.left_of(loser), "K11")
    if short := tuple(seat for seat, hand in enumerate(table.hands) if len(hand) < FULL_HAND):
        table.emit("K11", "short", seats=short)


def fill_hands(table: Table, first: int, rule: str) -> Flow[None]:
    """K1, K11: one card at a time round the table, remaking an empty Stack from the discards."""
    order = table.round_from(first)
    had = [len(hand) for hand in table.hands]
    for seat in (seat for lap in range(FULL_HAND) for seat in order if had[seat] + lap < FULL_HAND):
        if not table.stack:
            if not table.discards:
                break
            table.stack, table.discards = table.discards, []
            table.emit("K11", "remake", cards=len(table.stack))
        table.hands[seat].append((yield from draw(table.stack, (seat,))))
    for seat in order:
        if drawn := table.hands[seat][had[seat] :]:
            table.emit(rule, "draw", seen_by=(seat,), seat=seat, cards=tuple(drawn))


def next_starter(table: Table, loser: int) -> int:
    """K12: the loser starts the next Pack, or else the next knight who has a card."""
    seat = next(seat for seat in table.round_from(loser) if table.hands[seat])
    table.emit("K12", "starter", seat=seat, loser=loser)
    return seat


def finish(table: Table) -> Result:
    """K13: one knight rides off. The survivors are the winners, and a score is a count of face-up pieces."""
    table.turn, table.over = None, True
    survivors = tuple(seat for seat in range(len(table.names)) if seat != table.rider)
    scores = tuple(map(len, table.shown))
    if table.rider is None:
        table.emit("K13", "stalemate", packs=PATIENCE)
        return Result("The dragon tires of waiting and flies away. Everyone survives.", survivors, scores)
    table.emit("K13", "ride", seat=table.rider)
    names, verb = listed(table.names[seat] for seat in survivors), "survive" if survivors[1:] else "survives"
    return Result(f"{table.names[table.rider]} rides off to the dragon. {names} {verb}.", survivors, scores)
