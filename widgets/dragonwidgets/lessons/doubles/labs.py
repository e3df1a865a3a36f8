"""The balance lab: some attacks, and the exact heat maps."""

from collections import Counter
from collections.abc import Collection

from dragonlib.engine.formats import decimal, percent_chance
from dragonlib.portal.dice import WIN, judge
from dragonlib.portal.house import TOTALS
from dragonlib.portal.odds import chances
from dragonlib.portal.study import ALONE, CARDS, KINGS, LIVES, PAIRS, POWERS, kill_chance
from dragonwidgets.teaching.lab import Lab, fieldset, lab_box, radios, row
from dragonwidgets.teaching.prediction import GuessLab, Prediction
from dragonwidgets.ui.art import die
from dragonwidgets.ui.charts import Series, bar_chart, heat_map
from dragonwidgets.ui.controls import announce, button, form, menu, slider, switch
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

RULES = ("plain", "split", "critical")
LAB = "dt-lesson dt-lab dt-box dt-stack"
ROWS = ("Alone", *(f"Pair, {rule}" for rule in RULES))
LEADS = range(-10, 3, 2)


def _share(value: float) -> str:
    return percent_chance(round(value, 12), 0)  # in floats, a certain kill can come to 0.999…


def one_of(action: Action, name: str, known: Collection[str], otherwise: str) -> str:
    return value if (value := action.form.get(name, "")) in known else otherwise


def choices(legend: str, name: str, keys: Collection[str], chosen: str) -> Html:
    return fieldset(legend, radios(name, {one: one.title() for one in keys}, chosen))


class Attacks(GuessLab):
    """The same dice, judged by all three rules. `guess` is the "wins" in 100 by the critical rule."""

    purpose = "roll attacks, and judge each by all three rules"

    def __init__(self, guess: Prediction, seed: int | None = None, *, behind: int) -> None:
        self.behind = behind
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.count = 0
        self.wins: Counter[str] = Counter()
        self.dice = [0, 0, 0]

    def _outcome(self, rule: str) -> int:
        return judge(-self.behind, self.dice[:2], self.dice[2], rule)

    def do_roll(self, action: Action) -> None:
        for _ in range({"100": 100, "1000": 1000}.get(action.value, 1)):
            self.dice = [self.random.randint(1, 6) for _ in range(3)]
            self.count += 1
            self.wins.update(rule for rule in RULES if self._outcome(rule) == WIN)

    def draw(self) -> Child:
        red, white, foe = self.dice
        verdicts = [f"{rule}: {('a win', 'a stand-off', 'a loss')[self._outcome(rule)]}" for rule in RULES]
        words = (
            f"The last attack. {'; '.join(verdicts).capitalize()}." if self.count else "Nothing rolled yet."
        )
        shares = [100 * self.wins[rule] / self.count if self.count else None for rule in RULES]
        series = [Series("Rolled", shares)]
        if self.guess.answers:
            series.append(Series("Your guess", [None, None, self.guess.answers["wins"]], "outline"))
        dice = tag("span.dt-pair.dt-tumble-all", die(red, "red"), die(white), data_key=self.count)
        title = f"Wins in 100, from {self.count:,} attacks at {self.behind} behind"
        return lab_box(
            row(
                button("Attack", "roll", 1, cls="dt-primary"),
                button("100 attacks", "roll", 100),
                button("1,000 attacks", "roll", 1000),
                tag("span.dt-throw.dt-last", dice, "against", die(foe, "dark")),
            ),
            tag("p", words),
            announce(words, self.count),
            bar_chart(title, RULES, series, high=100, x_title="Doubles rule"),
            self.seed_row(),
        )


class OneAttack(Lab):
    fate = False

    def do_set(self, action: Action) -> None:
        self.fate = "fate" in action.form

    def _map(self) -> Html:
        sides = [((False,), "plain"), *(((False, False), rule) for rule in RULES)]
        wins = [
            [float(chances(lead, dice, rule, (self.fate,) * len(dice)).win) for lead in LEADS]
            for dice, rule in sides
        ]
        leads = [decimal(lead, 0, signed=True) for lead in LEADS]
        title = "The exact chance of winning one attack, by the heroes' lead"
        return heat_map(title, "Lead", ROWS, leads, wins, show=_share)

    def draw(self) -> Child:
        fate = switch("They may spend fate on one reroll", "fate", self.fate)
        return form("set", self._map(), fate, live=True, cls=LAB)

    def still(self) -> Child:
        return self._map()


class Kings(Lab):
    """The whole fight, exactly."""

    king, totals, lives, cards, rage = KINGS[0], "add", LIVES, CARDS, True

    def do_set(self, action: Action) -> None:
        self.lives, self.cards = action.number("lives", 1, 6), action.number("cards", 0, 2)
        self.king = one_of(action, "king", KINGS, self.king)
        self.totals = one_of(action, "totals", TOTALS, self.totals)
        self.rage = "rage" in action.form

    def _map(self, king: str) -> Html:
        variants = [ALONE, *(PAIRS[self.totals, rule] for rule in RULES)]
        kills = [
            [kill_chance(king, power, v, self.lives, self.cards, self.rage) for power in POWERS]
            for v in variants
        ]
        title = f"The exact chance of killing {king}, by each hero's Strength and Craft"
        return heat_map(title, "Each has", ROWS, POWERS, kills, show=_share)

    def draw(self) -> Child:
        dials = (
            menu("Partners' totals", "totals", TOTALS, self.totals),
            slider("Lives each", "lives", self.lives, 1, 6),
            slider("Objects and Spells to lose", "cards", self.cards, 0, 2),
            switch("He has his Rage", "rage", self.rage),
        )
        return form(
            "set",
            choices("The King", "king", KINGS, self.king),
            self._map(self.king),
            tag("div.dt-columns", dials, style="--least:11em"),
            live=True,
            cls=LAB,
        )

    def still(self) -> Child:
        return [self._map(king) for king in KINGS]
