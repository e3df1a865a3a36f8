"""Whole quests, played by bots through the real rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from dragonlib.engine import Ask, Bot, Estimate, Option, Progress, Run, Setup, SetupError
from dragonlib.engine.checks import whole
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.estimates import ESTIMATE_HEAD
from dragonlib.engine.progress import reporting

from .bots import BOTS
from .cards import KINDS
from .game import GAME
from .heroes import Hero
from .house import HouseRules
from .sheets import Sheet
from .siege import find_king, find_party
from .table import Table

MOST_QUESTS = 100_000
_FIXED = ("quick_start", "first_king", "real_cards", "rounds")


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

    @property
    def _basis(self) -> str:
        return f" Stand-in content: {', '.join(self.stand_ins)}." if self.stand_ins else ""

    def _summary(self) -> Summary:
        shares = {"Quests won": self.won, "Heroes who died": self.died}
        means = {"Lives lost": self.lives_lost, "Turns": self.turns, "Cones": self.cones}
        means |= {"Objects": self.objects, "Gold": self.gold}
        rows = [(name, *share._cells(".1%")) for name, share in shares.items()]
        rows += [(name, *mean._cells(".2f")) for name, mean in means.items()]
        note = f"The last five are means for each hero who went.{self._basis}"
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


def attempt(setup: Setup, heroes: int, bot: Bot) -> Counter[str]:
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
    tally = Counter(won=int(not quest.lives), turns=quest.turns)
    for event in table.events:
        if event.kind == "take":
            tally["cones" if event.facts["what"] in KINDS else event.facts["what"]] += 1
        tally["lives"] += event.kind in ("wound", "rage life")
        tally["died"] += event.kind == "death"
    return tally


def _mean(tallies: Sequence[Counter[str]], key: str, heroes: int) -> Estimate:
    mean = Estimate.of_mean([tally[key] / heroes for tally in tallies])
    return replace(mean, low=max(mean.low, 0.0))


def play_quests(
    house: HouseRules, king: str, heroes: object, quests: int, seed: int, progress: Progress | None, bot: Bot
) -> Quests:
    foe, party = find_king(house, king), find_party(house, heroes)
    quests, seed = whole("quests", quests, 2, MOST_QUESTS), whole("seed", seed, 0, 10**18)
    lines = [*map(_line, party), "Onlooker 1/1/1/0"][:2]
    setup = Setup.checked(
        GAME, 2, house.values() | {"heroes": lines, "quick_start": True, "first_king": foe.deck}
    )
    seeds, tallies = Random(seed), []
    for done in range(1, quests + 1):
        tallies.append(attempt(replace(setup, seed=seeds.getrandbits(64)), len(party), bot))
        if progress and (done % 50 == 0 or done == quests):
            progress(done, quests)
    # Partners tend to die together, so a quest, not a hero, is one trial.
    deaths = Estimate.of_share(sum(tally["died"] for tally in tallies), quests * len(party))
    spread = _mean(tallies, "died", len(party))
    died = Estimate(deaths.value, min(deaths.low, spread.low), min(1.0, max(deaths.high, spread.high)))
    lives, turns, cones, objects, gold = (
        _mean(tallies, key, len(party)) for key in ("lives", "turns", "cones", "object", "gold")
    )
    won = Estimate.of_share(sum(tally["won"] for tally in tallies), quests)
    stand_ins = tuple(key for key in house.box.stand_ins if key in ("track", foe.deck))
    return Quests(quests, won, died, lives, turns, cones, objects, gold, stand_ins)


def simulate(
    king: str,
    heroes: str | Sequence[str],
    quests: int = 1000,
    seed: int = 1,
    progress: Progress | None = None,
    **house_rules: Any,
) -> Quests:
    """Have bots play many quests, from the portal to the last piece of treasure or the last hero out.

    The result has `.won`, `.died`, `.lives_lost`, `.turns`, `.cones`, `.objects` and `.gold`, each with
    a 95% interval.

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
    for name in _FIXED:
        if name in house_rules:
            raise SetupError(f"A simulation settles the house rule {name} itself. Leave it out.")
    house = HouseRules.of(house_rules | {"rounds": 500})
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
