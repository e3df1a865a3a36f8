"""What happens to a player: Fortitude, Alcohol, Gold and cards, and losing."""

from dragonlib.engine import Ask, Flow, Option, draw

from ..cards import Effect
from ..pending import LOSING, Pause, Payment, Play
from ..table import LIMIT, Table
from ..vocabulary import HAND_TYPES
from .responses import does, pause

PASSED_OUT, BROKE = "passed out", "broke"


def shift(table: Table, seat: int, stat: str, by: int, rule: str = "I11") -> int:
    """I11: move Fortitude or Alcohol, within 0 to 20. Returns how far it moved."""
    player = table.players[seat]
    before: int = getattr(player, stat)
    now = max(0, min(LIMIT, before + by))
    setattr(player, stat, now)
    table.emit(rule, "shift", seat=seat, stat=stat.title(), by=abs(now - before), up=by > 0, now=now)
    return now - before


@does("hurt", "heal", "fuddle", "sober")
def change(table: Table, play: Play, effect: Effect) -> None:
    """I11. Those whom another's card has hurt get a moment to answer it."""
    stat = "fortitude" if effect.verb in ("hurt", "heal") else "alcohol"
    by = effect.n if effect.verb in ("heal", "fuddle") else -effect.n
    for seat in table.reached(play, effect.who):
        moved = shift(table, seat, stat, by)
        if moved and effect.verb == "hurt" and seat != play.seat and play.role in HAND_TYPES:
            play.wounded += (seat,)


def top_card(table: Table, seat: int, seen_by: tuple[int, ...] | None) -> Flow[str | None]:
    """I3: a spent deck is remade from its discards."""
    player = table.players[seat]
    if not player.deck and player.discards:
        player.deck, player.discards = player.discards, []
        table.emit("I3", "reshuffle", seat=seat)
    return (yield from draw(player.deck, seen_by)) if player.deck else None


def draw_cards(table: Table, seat: int, count: int, rule: str) -> Flow[None]:
    """I3: nobody plays a card while this goes on."""
    hand = table.players[seat].hand
    held = len(hand)
    for _ in range(count):
        if name := (yield from top_card(table, seat, (seat,))):
            hand.append(name)
    if drawn := tuple(hand[held:]):
        if rule != "I1":
            table.emit(rule, "draw", seat=seat, count=len(drawn))
        table.emit(rule, "drawn", seen_by=(seat,), seat=seat, cards=tuple(f"“{name}”" for name in drawn))


def discard(table: Table, seat: int, name: str, rule: str) -> None:
    table.players[seat].hand.remove(name)
    table.players[seat].discards.append(name)
    table.emit(rule, "discard", seat=seat, card=name)


def card_options(table: Table, way: str, names: list[str]) -> list[Option]:
    """One option for each different card: "discard:tip-the-staff"."""
    cards = [table.cards[name] for name in dict.fromkeys(names)]
    return [Option(f"{way}:{card.id}", f"{way.title()} {card.quoted}", card) for card in cards]


@does("draw")
def draw_more(table: Table, play: Play, effect: Effect) -> Flow[None]:
    for seat in table.reached(play, effect.who):
        yield from draw_cards(table, seat, effect.n, "I3")


@does("recover", "salvage")
def take_back(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """C4, C12: any such card in the discards will do, even one from this round. There may be none."""
    player, rule = table.players[play.seat], "C4" if effect.verb == "recover" else "C12"
    cards = map(table.cards.__getitem__, player.discards)
    names = [card.name for card in cards if (card.is_gambling if rule == "C4" else card.is_for_rounds)]
    if not (options := card_options(table, "take", names)):
        table.emit(rule, "nothing to take", seat=play.seat)
        return
    choice = options[0]
    if len(options) > 1:
        choice = yield Ask(play.seat, "Which card do you take back?", *options, topic="take")
    player.discards.remove(choice.value.name)
    player.hand.append(choice.value.name)
    table.emit(rule, "take back", seat=play.seat, card=choice.value.name)


def charge(table: Table, payment: Payment, rule: str) -> Flow[None]:
    """I7, C21: a payment can be answered. Then each pays what they can, and the Inn what it has covered."""
    if not payment.payers and not payment.covered:
        return
    yield from pause(table, payment)
    paid = {seat: min(payment.amount, table.players[seat].gold) for seat in payment.payers}
    for seat, gold in paid.items():
        table.players[seat].gold -= gold
    from_inn = payment.amount * len(payment.covered)
    table.inn -= from_inn
    total = from_inn + sum(paid.values())
    if payment.ante and table.round:
        table.round.gold += total
    elif payment.payee is not None:
        table.players[payment.payee].gold += total
    else:
        table.inn += total
    for gold in sorted(set(paid.values()), reverse=True):
        seats = tuple(seat for seat in paid if paid[seat] == gold)
        kind = "cannot pay" if not gold else "ante" if payment.ante else "pay"
        table.emit(rule, kind, seats=seats, gold=gold, payee=payment.payee)


@does("collect", "fine")
def demand(table: Table, play: Play, effect: Effect) -> Flow[None]:
    payee = play.seat if effect.verb == "collect" else None
    yield from charge(table, Payment(play.seat, (*table.reached(play, effect.who),), effect.n, payee), "I11")


@does("inn pays", "waive")
def avoid_payment(table: Table, play: Play, effect: Effect) -> None:
    """C21: either the Inn's Gold goes in place of yours, or none does."""
    payment = table.answered(Payment)
    if play.seat in payment.payers:
        payment.payers = tuple(seat for seat in payment.payers if seat != play.seat)
        payment.covered += (play.seat,) * (effect.verb == "inn pays")
        table.emit("C21", effect.verb, seat=play.seat)


@does("earn")
def earn(table: Table, play: Play, effect: Effect) -> None:
    for seat in table.reached(play, effect.who):
        table.inn -= effect.n
        table.players[seat].gold += effect.n
        table.emit("I11", "earn", seat=seat, gold=effect.n)


def failing(table: Table) -> tuple[int, ...]:
    """I11: those whose Alcohol has met their Fortitude, or who have no Gold."""
    players = table.players
    return tuple(seat for seat in table.standing() if players[seat].passing_out or not players[seat].gold)


def settle(table: Table) -> Flow[None]:
    """I12: once all effects are over, those who are failing get a last chance, and then go out together."""
    if not (losers := failing(table)):
        return
    table.emit("I12", "last chance", seats=losers)
    yield from pause(table, Pause(losers[0], LOSING, losers))
    warned, losers = losers, failing(table)
    if saved := tuple(seat for seat in warned if seat not in losers):
        table.emit("I12", "saved", seats=saved)
    survivors = [seat for seat in table.standing() if seat not in losers]
    gone = sum(bool(player.out) for player in table.players)
    for seat in losers:
        table.players[seat].outlasted = gone
        put_out(table, seat, survivors)


def put_out(table: Table, seat: int, survivors: list[int]) -> None:
    """I11, X9: survivors share half the Gold, and the Inn has the rest. Prizes go to the Bin."""
    player = table.players[seat]
    player.out = PASSED_OUT if player.passing_out else BROKE
    share = player.gold // 2 // len(survivors) if survivors else 0
    rest = player.gold - share * len(survivors)
    for other in survivors:
        table.players[other].gold += share
    table.inn += rest
    table.emit("I11", player.out, seat=seat, share=share, rest=rest)
    if player.prizes:
        table.emit("X9", "prizes lost", seat=seat, cards=tuple(player.prizes))
    table.bin += player.prizes
    table.drink_discards += player.pile
    player.discards += player.hand
    player.gold, player.prizes, player.pile, player.hand = 0, [], [], []
