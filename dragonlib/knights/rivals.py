"""The search for a rival that beats a bot, in two families of policy."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from dragonlib.engine import Ask, Bot, Estimate, Option, Progress, Run, Setup
from dragonlib.engine.bots import BotLike, find_bot, play_game
from dragonlib.engine.progress import reporting
from dragonlib.engine.search import Decide, Effort, Family, Outcome, Search

from .bots import BOTS, SPARRING
from .cards import HAND, PIECES, SHOWN, Gift, Play
from .game import GAME
from .odds import unseen
from .options import BACK_DOWN, CALL, CHALLENGE, GIVE, NERVE, PRESS, RAISE, STAKES, STAND
from .view import View


def _risks(view: View) -> dict[str, float]:
    """Roughly the Steward's chance that each piece is in the Pack. Fractions would slow the search."""
    copies, hidden = unseen(view), view.pack.count(None)
    absent = 1 - hidden / max(1, sum(copies.values()))
    return {piece: 1.0 if piece in view.pack else 1 - absent ** copies[piece] for piece in PIECES}


def _best_gift(view: View, prompt: Ask, face_up: float, from_hand: float, common: float) -> Option:
    copies = unseen(view)

    def worth(option: Option) -> float:
        gift: Gift | None = option.value
        if gift is None:
            return -100
        return {SHOWN: face_up, HAND: from_hand}.get(gift.source, 0) + common * copies[gift.piece]

    return max(prompt.options, key=worth)


def rules_of_thumb(weights: Sequence[float]) -> Decide:
    """A few thresholds and chances, such as a person might settle on."""
    call, patience, bluff, echo, bold, bluster, nerve, face_up = weights

    def decide(view: View, prompt: Ask, rng: Random) -> Option:
        if prompt.topic == GIVE:
            return _best_gift(view, prompt, face_up, -0.1, 0)
        risks, size = _risks(view), len(view.pack)
        claimed = view.claims[-1].piece if view.claims else ""
        if prompt.topic == STAKES:
            return RAISE if risks[claimed] < 0.3 + bold / 3 or rng.random() < bluster / 2 else STAND
        if prompt.topic == NERVE:
            return PRESS if risks[claimed] > 0.5 + nerve / 3 else BACK_DOWN
        if prompt.topic == CALL and (risks[claimed] > min(0.99, 0.6 + call / 3) or size > 6 + 3 * patience):
            return CHALLENGE
        bluffs, echoes = rng.random() < 0.3 + bluff / 2, rng.random() < 0.3 + echo / 2

        def doubt(option: Option) -> tuple[bool, bool, float, float]:
            card, claim = option.value
            repeats = claim == claimed and risks[claim] < 1
            return (card == claim) != bluffs, repeats != echoes, risks[claim], rng.random()

        return min((option for option in prompt.options if option is not CHALLENGE), key=doubt)

    return decide


def linear(weights: Sequence[float]) -> Decide:
    """Each choice goes by a weighted sum of what the seat can see."""
    calling, raising, pressing = weights[:9], weights[9:18], weights[18:27]
    playing, giving = weights[27:39], weights[39:]

    def decide(view: View, prompt: Ask, rng: Random) -> Option:
        if prompt.topic == GIVE:
            return _best_gift(view, prompt, *giving)
        me, risks = prompt.seat, _risks(view)
        left, right = view.left_of(me), (me - 1) % len(view.names)
        mine = {claim.piece for claim in view.claims if claim.seat == me}
        theirs = {claim.piece for claim in view.claims if claim.seat != me}

        def agrees(part: Sequence[float], other: int) -> bool:
            piece = view.claims[-1].piece
            facts = (
                1,
                3 * risks[piece] - 1,
                3 * (risks[piece] == 1),
                len(view.pack) / 3 - 1,
                len(view.shown[me]) / 2 - 1,
                len(view.shown[other]) / 2 - 1,
                any(claim.piece == piece for claim in view.claims[:-1]),
                piece in view.shown[me],
                piece in view.hand,
            )
            return _dot(part, facts) > 0

        def appeal(play: Play) -> float:
            card, claim = play
            facts = (
                card == claim,
                2 * risks[claim],
                claim in view.pack,
                claim in mine,
                claim in theirs,
                claim in view.shown[left],
                view.hand.count(claim) / 2,
                card in view.shown[me],
                card in view.shown[left],
                card in view.pack,
                card in theirs,
                view.hand.count(card) / 2,
            )
            return _dot(playing, facts) + rng.random() / 2

        if prompt.topic == STAKES:
            return RAISE if agrees(raising, left) else STAND
        if prompt.topic == NERVE:
            return PRESS if agrees(pressing, right) else BACK_DOWN
        if prompt.topic == CALL and agrees(calling, right):
            return CHALLENGE
        return max((each for each in prompt.options if each is not CHALLENGE), key=lambda o: appeal(o.value))

    return decide


def _dot(weights: Sequence[float], facts: Sequence[float]) -> float:
    return sum(weight * fact for weight, fact in zip(weights, facts, strict=True))


_IF_LIKELY_FALSE, _IF_LIKELY_TRUE = (-1, 1, 1, *[0] * 6), (0, -1, -1, *[0] * 6)
THUMB = Family("rules of thumb", rules_of_thumb, [0] * 8)
LINEAR = Family(
    "linear", linear, [*_IF_LIKELY_FALSE, *_IF_LIKELY_TRUE, *_IF_LIKELY_FALSE, 0, -1, *[0] * 10, 1, 0, 0]
)


QUICK = Effort(starts=1, generations=5, population=16, games=3, heat=50, final=200)
THOROUGH = Effort(starts=2, generations=10, population=32, games=6, heat=200, final=1000)


def search(bot: BotLike, effort: Effort, seed: int | None, seats: int = 2) -> Search:
    """A search for the rival that does best, with `bot` in all the other seats."""
    table, target = Setup.checked(GAME, seats, seed=seed), find_bot(bot, BOTS | SPARRING, "The bot")

    def trial(rival: Decide, game: int) -> Outcome:
        seat = game % seats
        bots = [Bot("Rival", rival) if at == seat else target for at in range(seats)]
        run = Run(Setup(GAME, table.names, table.house, game))
        result = play_game(run, bots, ["The bot"] * seats, found.played + 1)
        lead = fmean(score for at, score in enumerate(result.scores) if at != seat) - result.scores[seat]
        # One to one, the aim is to send the bot off, so a stalemate is no win.
        return Outcome(result.winners == (seat,) if seats == 2 else seat in result.winners, lead / 4)

    found = Search((THUMB, LINEAR), trial, effort, table.seed)
    return found


def weakness(
    bot: BotLike, thorough: bool = False, seed: int | None = None, progress: Progress | None = None
) -> Estimate:
    """The share of games in which a bot rides off, one to one, against the best rival that a search finds.

    A share well above a half shows a weakness. A lower one shows only that this search found none.

    Args:
        bot: A built-in bot's name, or a function, as for `tournament`.
        thorough: Search through about 9,500 games, and not about 800.
        seed: The same seed gives the same search. None picks a fresh one.
        progress: Called with (done, total) as the work goes on. Without it, a long run reports on stderr.

    Raises:
        DragonError: If an argument will not do, or the bot fails or makes a choice that is not allowed.

    Example:
        >>> knights.weakness("squire", seed=1).low > 0.5
        True
    """
    found = search(bot, THOROUGH if thorough else QUICK, seed)
    with reporting(progress, "games") as report:
        for _ in found:
            report(found.played, found.total)
    return found.run().wins
