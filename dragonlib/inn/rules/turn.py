"""The game from the deal to the last player standing."""

from dragonlib.engine import Ask, Flow, Option, Result, listed

from .. import timing
from ..pending import LULL, Pause
from ..pending import ORDER as ORDERED
from ..table import ACT, DRAW, DRINK, END, HAND, ORDER, PHASES, Table
from ..vocabulary import ACTION, DECKS
from .drinking import drink_top, order, pour
from .events import tick
from .gambling import gamble
from .players import card_options, discard, draw_cards, settle, shift
from .responses import pause, play_card, take_effect, use_prizes

NO_ACTION = Option("skip", "Play no Action")


def play(table: Table) -> Flow[Result]:
    """I1, then turn after turn until I12 ends it."""
    if not table.arranged:
        yield from deal(table)
    seat = 0
    while len(table.standing()) > 1 and not table.closing_time:
        seat = table.standing(seat)[0]
        yield from take_turn(table, seat)
        seat, table.phase = seat + 1, DRAW
    return finish(table)


def deal(table: Table) -> Flow[None]:
    """I1, X1, X7, X8: seven cards and one unseen Drink each."""
    for seat, player in enumerate(table.players):
        rule = "X1" if player.character.source == "rulebook" else "I1"
        table.emit(rule, "character", seat=seat, character=player.character.name)
    for seat in table.standing():
        yield from draw_cards(table, seat, HAND, "I1")
        yield from pour(table, seat)
    for deck in table.event_decks:
        rule = "X2" if len(table.event_decks) == 1 else "X7"
        table.emit(rule, "counters", deck=DECKS[deck.key], level=deck.counters)
    if table.inn_prizes:
        table.emit("X8", "prizes", count=len(table.inn_prizes))
    table.emit("I1", "deal", gold=table.players[0].gold)


def goes_on(table: Table, seat: int) -> bool:
    return not table.cut_short and not table.players[seat].out and len(table.standing()) > 1


def take_turn(table: Table, seat: int) -> Flow[None]:
    """I2: discard and draw, an Action, order a Drink, drink. Even if cut short, a turn has its end."""
    table.begin_turn(seat)
    table.emit("I2", "turn", seat=seat)
    steps = {DRAW: refresh_hand, ACT: act, ORDER: order_drink, DRINK: drink}
    for phase in PHASES[PHASES.index(table.phase) : -1]:
        if goes_on(table, seat):
            table.phase = phase
            yield from steps[phase](table, seat)
            yield from settle(table)
    table.phase = END
    yield from end_turn(table, seat)


def refresh_hand(table: Table, seat: int) -> Flow[None]:
    """I2: discard any cards, then draw up to seven."""
    hand = table.players[seat].hand
    while True:
        short = HAND - len(hand)
        done = Option("draw", f"Draw {short}" if short > 0 else "Keep this hand")
        options = card_options(table, "discard", hand)
        choice = yield Ask(seat, "Discard any cards, then draw up to seven.", done, *options, topic="discard")
        if choice is done:
            break
        discard(table, seat, choice.value.name, "I2")
    yield from draw_cards(table, seat, short, "I2")
    yield from pause(table, Pause(seat, LULL))


def act(table: Table, seat: int) -> Flow[None]:
    """I2, I3: at most one Action, after any number of Anytime cards."""
    while goes_on(table, seat) and not table.acted:
        choice = yield Ask(
            seat, "Play an Action?", NO_ACTION, *timing.actions(table, seat), topic=timing.ACTING
        )
        if choice is NO_ACTION:
            table.emit("I2", "no action", seat=seat)
            return
        table.acted = choice.value.role == ACTION
        yield from play_card(table, seat, choice.value)
        if table.round:
            yield from gamble(table, table.round)
        yield from settle(table)


def order_drink(table: Table, seat: int) -> Flow[None]:
    """I2: one Drink for another player. Cards and Prizes may then add more."""
    yield from order(table, seat)
    yield from pause(table, Pause(seat, ORDERED))


def drink(table: Table, seat: int) -> Flow[None]:
    """I2: drink the top of your own pile, or sober up by 1 if it is empty."""
    if table.players[seat].pile:
        yield from drink_top(table, seat)
    else:
        table.emit("I2", "sober up", seat=seat)
        if table.players[seat].alcohol:
            shift(table, seat, "alcohol", -1, "I2")


def end_turn(table: Table, seat: int) -> Flow[None]:
    """X3, X7: a character's own effects, and then each Event deck in order, even if the player is out."""
    player = table.players[seat]
    unusual = table.cut_short or bool(player.out)
    if not player.out and len(table.standing()) > 1:
        holding = {"turn end"} if table.acted else {"turn end", "idle turn"}
        habit = table.cards.get(player.character.habit)
        if habit and habit.when in holding:
            table.emit("X3", "habit", seat=seat, card=habit.name)
            yield from take_effect(table, seat, habit)
        yield from use_prizes(table, seat, lambda: holding)
        yield from settle(table)
    rule = "X3" if unusual else "X7" if len(table.event_decks) > 1 else "X2"
    for deck in table.event_decks:
        if len(table.standing()) > 1:
            yield from tick(table, seat, deck, rule)
            yield from settle(table)


def finish(table: Table) -> Result:
    """I12: the last one in wins, and the last ones out together tie. A score is the rivals outlasted."""
    table.turn = None
    standing = table.standing()
    for seat in standing:
        table.players[seat].outlasted = len(table.players) - len(standing)
    scores = tuple(player.outlasted for player in table.players)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    table.emit("I12", "end", seats=winners, standing=len(standing))
    names = listed(table.names[seat] for seat in winners)
    summary = f"{names} is the last one standing." if len(winners) == 1 else f"{names} tie."
    return Result(summary, winners, scores)
