"""The rules of The Dragon and the Thief, in the order in which a table meets them."""

from dragonlib.engine import Ask, Flow, Option, Result, Roll, counted, listed

from .house import CLOSING_TIME, DRAGON, HOARD, REST, THIEF
from .table import Table
from .view import BROKE, SEATED, STANDING

RULES = {
    "T1": "The ante",
    "T2": "Who goes first",
    "T3": "The Thief",
    "T4": "The squares",
    "T5": "The quiet four",
    "T6": "The Hoard",
    "T7": "The Dragon",
    "T8": "Joining and leaving",
    "T9": "The end",
    "T10": "Two dice",
    "T11": "Seats and purses",
}

ROLL = Option("roll", "Roll the dice")
LEAVE = Option("leave", "Leave the table")
WATCH = Option("watch", "Keep watching")
JOIN = Option("join", "Sit down and ante")
STOP = Option("stop", "End the game")


def play(table: Table) -> Flow[Result]:
    """T1, T2, then lap after lap until T9 ends it."""
    for seat in table.seats(SEATED):
        ante(table, seat)
    table.emit("T1", "ante", seats=tuple(table.seats(SEATED)), coin=table.house.coin)
    table.history.append(tuple(table.net))
    first = yield from find_first(table)
    while table.lap < (table.house.laps or CLOSING_TIME):
        table.lap += 1
        for seat in table.round_from(first):
            if ending := (yield from take_turn(table, seat)):
                return finish(table, ending)
    return finish(table, "laps" if table.house.laps else "closing")


def find_first(table: Table) -> Flow[int]:
    """T2: the lowest roll starts. Those tied for lowest roll again."""
    rivals = table.seats(SEATED)
    while len(rivals) > 1:
        totals = {}
        for seat in rivals:
            totals[seat] = yield from throw(table, seat, "opening roll")
            table.emit("T2", "opening", seat=seat, dice=table.dice, total=totals[seat])
        rivals = [seat for seat in rivals if totals[seat] == min(totals.values())]
        if len(rivals) > 1:
            table.emit("T2", "tie", seats=tuple(rivals))
    table.emit("T2", "first", seat=rivals[0])
    return rivals[0]


def take_turn(table: Table, seat: int) -> Flow[str | None]:
    """T8, T9: people come and go until `seat` rolls or lets the dice pass. Returns why play ends, if so."""
    table.turn = seat
    while options := turn_options(table, seat):
        seated = table.places[seat] == SEATED
        question = "Your roll." if seated else "The dice pass your chair. Will you join?"
        choice = yield Ask(seat, question, *options, topic="turn" if seated else "bar")
        if choice is STOP:
            return "wish"
        if choice is WATCH:
            break
        if choice is ROLL:
            total = yield from throw(table, seat, "roll")
            table.emit("T10", "roll", seat=seat, dice=table.dice, total=total)
            act(table, seat, total)
            table.history.append(tuple(table.net))
            if table.house.until_dragon and table.house.action(total) == DRAGON:
                return "dragon"
        else:
            change_place(table, seat if choice.value is None else choice.value)
        if len(table.seats(SEATED)) < 2:
            return "empty"
        if choice is ROLL or choice is LEAVE:
            break
    return None


def turn_options(table: Table, seat: int) -> list[Option]:
    """T8: between rolls anyone may come or go, so the seat with the dice also speaks for the others."""
    if table.places[seat] == SEATED:
        options = [ROLL, LEAVE]
    elif table.can_pay(seat) and table.places[seat] == STANDING:
        options = [WATCH, JOIN]
    else:
        return []
    if table.house.laps is None and not table.house.until_dragon:
        options.append(STOP)
    for other in table.round_from(seat)[1:]:
        if table.places[other] == SEATED:
            options.append(Option(f"leave:{other}", f"{table.names[other]} leaves", other))
        elif table.places[other] == STANDING and table.can_pay(other):
            options.append(Option(f"join:{other}", f"{table.names[other]} joins", other))
    return options


def change_place(table: Table, seat: int) -> None:
    """T8: a newcomer antes; a leaver's coins stay on the board."""
    if table.places[seat] == SEATED:
        table.places[seat] = STANDING
        table.emit("T8", "leave", seat=seat)
    else:
        table.places[seat] = SEATED
        ante(table, seat)
        table.emit("T8", "join", seat=seat)


def throw(table: Table, seat: int, what: str) -> Flow[int]:
    """T10: two dice, added up."""
    table.dice = yield Roll(seat, f"{table.names[seat]}'s {what}", 2, table.house.weights)
    table.roller = seat
    return sum(table.dice)


def act(table: Table, seat: int, total: int) -> None:
    """T3 to T7: do what the board says for `total`."""
    action = table.house.action(total)
    if action == THIEF:
        table.emit("T3", "thief", seat=seat, coins=sweep(table, seat))
    elif action == DRAGON:
        wake_dragon(table, seat)
    elif action == REST:
        table.emit("T5", "rest", seat=seat, total=total)
    elif action == HOARD:
        if ante(table, seat):
            table.emit("T6", "hoard", seat=seat, hoard=table.hoard)
    elif total in table.squares:
        table.squares.remove(total)
        table.net[seat] += 1
        table.emit("T4", "take", seat=seat, square=total)
    elif pay(table, seat):
        table.squares.add(total)
        table.emit("T4", "put", seat=seat, square=total)


def sweep(table: Table, seat: int) -> int:
    """T3: take every coin but the Hoard's."""
    coins = len(table.squares)
    table.squares.clear()
    table.net[seat] += coins
    return coins


def wake_dragon(table: Table, seat: int) -> None:
    """T7: take everything. By house rule, all then ante again if play goes on."""
    hoard, table.hoard = table.hoard, 0
    table.net[seat] += hoard
    table.emit("T7", "dragon", seat=seat, coins=hoard + sweep(table, seat))
    if table.house.ante_again and not table.house.until_dragon:
        payers = tuple(other for other in table.seats(SEATED) if ante(table, other))
        if payers:
            table.emit("T7", "ante again", seats=payers)


def ante(table: Table, seat: int) -> bool:
    """T1, T6: one coin to the Hoard, if `seat` has one."""
    paid = pay(table, seat)
    table.hoard += paid
    return paid


def pay(table: Table, seat: int) -> bool:
    """T11: whoever cannot pay is out."""
    if not table.can_pay(seat):
        table.places[seat] = BROKE
        table.emit("T11", "broke", seat=seat)
        return False
    table.net[seat] -= 1
    return True


def finish(table: Table, why: str) -> Result:
    """T9: coins left on the board are reported, not shared out."""
    table.turn = None
    table.emit("T9", "end", why=why, left=table.hoard + len(table.squares))
    played = table.seats(SEATED) + table.seats(BROKE)
    played += {event.facts["seat"] for event in table.events if event.kind == "leave"}
    best = max(table.net[seat] for seat in played)
    winners = tuple(sorted({seat for seat in played if table.net[seat] == best}))
    standing = f"{counted(abs(best), 'coin')} {'up' if best > 0 else 'down'}" if best else "breaking even"
    names = listed(table.names[seat] for seat in winners)
    return Result(f"{names} did best, {standing}.", winners, tuple(table.net))
