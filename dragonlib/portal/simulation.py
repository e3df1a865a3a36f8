"""Whole quests, played by bots through the real rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random
from typing import Any, TypeAlias

from dragonlib.engine import Ask, Bot, Estimate, Option, Progress, Run, Setup, SetupError
from dragonlib.engine.checks import whole
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.estimates import ESTIMATE_HEAD
from dragonlib.engine.progress import reporting

from .bots import BOTS
from .cards import KINDS, OBJECT, Card, King
from .game import GAME
from .heroes import Hero, worth
from .house import HouseRules
from .sheets import Sheet
from .siege import find_king, find_party
from .table import Table

MOST_QUESTS = 100_000
_FIXED = ("quick_start", "first_king", "real_cards", "rounds")
GOLD_A_CONE = 4
"""Our own rate. Nothing in the quest turns gold into cones."""
SHARES = {"won": "Quests won", "died": "Heroes who died"}
MEANS = {
    "lives_lost": "Lives lost",
    "turns": "Turns",
    "cones": "Cones",
    "objects": "Objects",
    "gold": "Gold",
    "prize": "Prize, in cones",
    "treasure": "All treasure, in cones",
}

Tally: TypeAlias = dict[str, float]
"""One quest's figures, by the keys of `SHARES` and `MEANS`."""


@dataclass(frozen=True)
class Quests(Summarised):
    """What one attempt at a quest comes to, with 95% intervals. All but `won` are for each hero who went."""

    quests: int
    won: Estimate
    """The share of quests in which the King dies."""
    died: Estimate
    lives_lost: Estimate
    turns: Estimate
    cones: Estimate
    objects: Estimate
    gold: Estimate
    stand_ins: tuple[str, ...]
    """The invented lists that these figures rest on."""
    prize: Estimate
    """The worth of the Talisman's or Treasure's bonus, in cones."""
    treasure: Estimate
    """The cones, Objects, gold and prize together, in cones."""

    @property
    def _basis(self) -> str:
        return f" Stand-in content: {', '.join(self.stand_ins)}." if self.stand_ins else ""

    def _summary(self) -> Summary:
        rows = [(name, *getattr(self, key)._cells(".1%")) for key, name in SHARES.items()]
        rows += [(name, *getattr(self, key)._cells(".2f")) for key, name in MEANS.items()]
        note = f"All but the first two are means for each hero who went.{self._basis}"
        return Summary(f"{self.quests:,} quests", ("Figure", *ESTIMATE_HEAD), rows, note)

    def __str__(self) -> str:
        return (
            f"Of {self.quests:,} quests, {self.won:.1%} were won. A hero died in {self.died:.1%}, "
            f"spent {self.turns:.1f} turns, and gained {self.cones:.2f} cones.{self._basis}"
        )


def _line(hero: Hero) -> str:
    """With numbers, which spare a hero the quick start's seasoning."""
    role = hero.role
    gear = tuple(card.name for card in hero.objects + hero.spells)
    return str(Sheet(role.name, (role.strength, role.craft, role.life, role.fate), gear))


def price(card: Card) -> float:
    """What a card's bonus is worth, in cones. That a prize also wins the game is left out."""
    return worth(card._replace(deck=""))


def attempt(setup: Setup, heroes: int, bot: Bot) -> Tally:
    """Send the first `heroes` seats through the portal, and count what happens until nobody is inside."""
    run, rng = Run(setup).settle(), Random(setup.seed)
    table = run.table
    assert isinstance(table, Table)
    orders = {"portal": "enter", "partner": "partner:1" if heroes == 2 else "alone"}
    while isinstance(prompt := run.request, Ask) and all(quest.party for quest in table.quests.values()):
        if prompt.topic in orders:
            run.choose(orders[prompt.topic])
        else:
            run.ask_bot(bot, rng)
    (quest,) = table.quests.values()
    kinds = Counter(event.kind for event in table.events)
    taken = [event.facts for event in table.events if event.kind == "take"]
    pieces = Counter(facts["what"] for facts in taken)
    deck = {card.name: card for card in table.box.decks[quest.king.deck] if card.kind == OBJECT}
    objects = sum(price(deck[facts["piece"]]) for facts in taken if facts["what"] == OBJECT)
    cones, prize = sum(pieces[kind] for kind in KINDS), price(quest.prize) if quest.prize else 0
    totals = {
        "died": kinds["death"],
        "lives_lost": kinds["wound"] + kinds["rage life"],
        "turns": quest.turns,
        "cones": cones,
        "objects": pieces[OBJECT],
        "gold": pieces["gold"],
        "prize": prize,
        "treasure": cones + objects + pieces["gold"] / GOLD_A_CONE + prize,
    }
    return {"won": int(not quest.lives)} | {key: total / heroes for key, total in totals.items()}


class Trials:
    """Quests against each of `kings` in turn. They are played one by one, so that a page can stop between."""

    def __init__(
        self, house: HouseRules, kings: Sequence[King], heroes: object, seed: int, bot: Bot = BOTS["steady"]
    ) -> None:
        party = self.party = [_line(hero) for hero in find_party(house, heroes)]
        rules = house.values() | {"heroes": [*party, "Onlooker 1/1/1/0"][:2], "quick_start": True}
        self._setups = cycle([Setup.checked(GAME, 2, rules | {"first_king": king.deck}) for king in kings])
        self._seeds, self._heroes, self._bot = Random(whole("seed", seed, 0, 10**18)), len(party), bot
        used = ("track", *(king.deck for king in kings))
        self._stand_ins = tuple(key for key in house.box.stand_ins if key in used)
        self.tallies: list[Tally] = []

    def __len__(self) -> int:
        return len(self.tallies)

    def play(self) -> None:
        setup = replace(next(self._setups), seed=self._seeds.getrandbits(64))
        self.tallies.append(attempt(setup, self._heroes, self._bot))

    def _mean(self, key: str) -> Estimate:
        mean = Estimate.of_mean([tally[key] for tally in self.tallies])
        return replace(mean, low=max(mean.low, 0.0))

    def _share(self, key: str, each: int) -> Estimate:
        return Estimate.of_share(round(each * sum(tally[key] for tally in self.tallies)), each * len(self))

    def result(self) -> Quests:
        # Partners tend to die together, so a quest, not a hero, is one trial.
        deaths, spread = self._share("died", self._heroes), self._mean("died")
        died = Estimate(deaths.value, min(deaths.low, spread.low), min(1.0, max(deaths.high, spread.high)))
        means = {key: self._mean(key) for key in MEANS}
        return Quests(len(self), self._share("won", 1), died, stand_ins=self._stand_ins, **means)


def repeat(play: Callable[[], None], quests: int, progress: Progress | None) -> None:
    quests = whole("quests", quests, 2, MOST_QUESTS)
    for done in range(1, quests + 1):
        play()
        if progress and (done % 50 == 0 or done == quests):
            progress(done, quests)


def play_quests(
    house: HouseRules, king: str, heroes: object, quests: int, seed: int, progress: Progress | None, bot: Bot
) -> Quests:
    trials = Trials(house, [find_king(house, king)], heroes, seed, bot)
    repeat(trials.play, quests, progress)
    return trials.result()


def trial_rules(house_rules: Mapping[str, Any]) -> HouseRules:
    for name in _FIXED:
        if name in house_rules:
            raise SetupError(f"A simulation settles the house rule {name} itself. Leave it out.")
    return HouseRules.of({**house_rules, "rounds": 500})


def simulate(
    king: str,
    heroes: str | Sequence[str],
    quests: int = 1000,
    seed: int = 1,
    progress: Progress | None = None,
    **house_rules: Any,
) -> Quests:
    """Have bots play many quests, from the portal to the last piece of treasure or the last hero out.

    The result has `.won`, `.died`, `.lives_lost`, `.turns`, `.cones`, `.objects`, `.gold`, `.prize` and
    `.treasure`, each with a 95% interval. The last two are valued in cones.

    Args:
        king: "Cadorus", "Grilipus" or "Varthrax", or a King from your own cards.
        heroes: One or two, written as for `king_odds`.
        quests: 2 to 100,000.
        seed: The same seed gives the same quests.
        progress: Called with (done, total) as the work goes on. Without it, a long run reports on stderr.
        **house_rules: As for `HouseRules`, but for quick_start, first_king, real_cards and rounds.

    Raises:
        DragonError: If a name or house rule is unknown, or a number is out of range.

    Example:
        >>> quests = portal.simulate("Cadorus", ["Warrior 7/3/5/2", "Wizard"], quests=20)
        >>> f"{quests.won:.0%}"
        '100% (84% to 100%)'
    """
    house = trial_rules(house_rules)
    with reporting(progress, "quests") as report:
        return play_quests(house, king, heroes, quests, seed, report, BOTS["steady"])


def ring_pace(games: int, rounds: int, seed: int, progress: Progress | None = None) -> Estimate:
    """The cones that a hero gains in a turn on the ring, in games of four where nobody enters a portal."""
    steady: Callable[[Any, Ask, Random], Option] = BOTS["steady"].decide
    stay = Bot("", lambda view, ask, rng: ask.find("decline") or steady(view, ask, rng))
    paces = []
    for game in range(games):
        run = Run(Setup.checked(GAME, 4, {"rounds": rounds}, seed + game))
        run.play_out([stay] * 4)
        paces.append(sum(hero.standing[1] for hero in run.table.view(None).heroes) / (4 * rounds))
        if progress:
            progress(game + 1, games)
    return Estimate.of_mean(paces)
