"""A round of gambling, and the Prize in its pot."""

from dragonlib.engine import PASS, Ask, Flow, Option

from .. import timing
from ..cards import Effect
from ..pending import SHOWDOWN, Pause, Payment, Play
from ..table import Round, Table
from ..vocabulary import ANYTIME, SOMETIMES
from .players import charge
from .responses import does, pause, play_card


@does("start round", "start free round")
def start_round(table: Table, play: Play, effect: Effect) -> None:
    """I6, C1. The round itself is played once this card is in the discards, where C4 can find it."""
    table.round = Round(table.standing(play.seat), play.seat, free_ante=effect.verb == "start free round")


def gamble(table: Table, round_: Round) -> Flow[None]:
    """I6: all ante, then each in turn takes control or passes, until all but the controller have passed."""
    seat = round_.controller
    table.emit("I6", "round", seat=seat)
    yield from stake_prize(table, round_)
    covered = (seat,) if round_.free_ante else ()
    if covered:
        table.emit("C1", "inn pays", seat=seat)
    payers = tuple(other for other in round_.players if other not in covered)
    yield from charge(table, Payment(seat, payers, 1, ante=True, opening=True, covered=covered), "I6")
    while table.round:
        done = (round_.controller, *round_.passed)
        waiting = [
            other for other in table.standing(seat + 1) if other in round_.players and other not in done
        ]
        if not waiting:
            yield from showdown(table, round_)
            break
        seat = waiting[0]
        yield from take_go(table, round_, seat)


def showdown(table: Table, round_: Round) -> Flow[None]:
    """I6, I7: the controller wins. There is a last chance to sweep the pot, since a leaver has no go."""
    alone = len(round_.players) == 1
    if not alone and any(card.when == "round" for card in table.cards.values()):
        yield from pause(table, Pause(round_.controller, SHOWDOWN))
    if table.round:
        award(table, round_, round_.controller, "I7" if alone else "I6")


def take_go(table: Table, round_: Round, seat: int) -> Flow[None]:
    """I6: one player's go. An Anytime or Sometimes card does not use it up."""
    question = f"{table.names[round_.controller]} has control. Take it, or pass?"
    while table.round:
        choice = yield Ask(seat, question, PASS, *timing.gambits(table, seat), topic=timing.GAMBLE)
        if choice is PASS:
            round_.passed.append(seat)
            table.emit("I6", "check", seat=seat)
            return
        yield from play_card(table, seat, choice.value)
        if choice.value.role not in (ANYTIME, SOMETIMES):
            return


def stake_prize(table: Table, round_: Round) -> Flow[None]:
    """X8, X9: the starter adds a Prize before the antes. An empty Inn is first refilled from the Bin."""
    seat = round_.controller
    if not table.inn_prizes and table.bin:
        table.inn_prizes, table.bin = table.bin, []
        table.emit("X9", "bin returns")
    if not table.inn_prizes:
        if table.house.prizes:
            table.emit("X9", "no prize")
        return
    options = [Option(f"prize:{table.cards[name].id}", name, table.cards[name]) for name in table.inn_prizes]
    choice = options[0]
    if len(options) > 1:
        choice = yield Ask(seat, "Which Prize goes into the pot?", *options, topic="prize")
    round_.prize = choice.value.name
    table.inn_prizes.remove(choice.value.name)
    table.emit("X8", "stake", seat=seat, card=round_.prize)


def award(table: Table, round_: Round, winner: int, rule: str) -> None:
    """I6, X8: the winner takes the pot and its Prize."""
    table.round = None
    table.players[winner].gold += round_.gold
    table.emit(rule, "pot", seat=winner, gold=round_.gold, alone=len(round_.players) == 1)
    if round_.prize:
        table.players[winner].prizes.append(round_.prize)
        table.emit("X8", "win prize", seat=winner, card=round_.prize)


@does("control", "raise", "winning hand")
def take_control(table: Table, play: Play, effect: Effect) -> Flow[None]:
    """I6, I7: those who had passed may play again. After a raise, all still in ante again."""
    if round_ := table.round:
        round_.controller, round_.passed = play.seat, []
        round_.winning_hand = effect.verb == "winning hand"
        table.emit("I6" if effect.verb == "control" else "I7", effect.verb, seat=play.seat)
        if effect.verb == "raise":
            yield from charge(table, Payment(play.seat, tuple(round_.players), 1, ante=True), "I7")


@does("leave round")
def leave_round(table: Table, play: Play, effect: Effect) -> None:
    """I7: the leaver skips this ante, and has no more part in the round."""
    ante = table.answered(Payment)
    if table.round and play.seat in table.round.players:
        ante.payers = tuple(seat for seat in ante.payers if seat != play.seat)
        table.round.players.remove(play.seat)
        table.emit("I7", "leave", seat=play.seat)


@does("win round")
def win_round(table: Table, play: Play, effect: Effect) -> None:
    """I7: catching a cheat wins the round."""
    if table.round:
        award(table, table.round, play.seat, "I7")


@does("pot to inn")
def pot_to_inn(table: Table, play: Play, effect: Effect) -> None:
    """I7, X9: the Prize goes along with the pot."""
    if round_ := table.round:
        table.round = None
        table.inn += round_.gold
        table.emit("I7", "pot to inn", gold=round_.gold)
        if round_.prize:
            table.inn_prizes.append(round_.prize)
            table.emit("X9", "prize to inn", card=round_.prize)
