"""The workshop: how soon a change has figures, and what it costs to play in slices."""

from dragonlib import portal
from dragonwidgets.workshop import Workshop
from tests.benchmarks.row import Row
from tests.benchmarks.timing import race

CARDS = 'kings = [{ name = "Varthrax", life = 7 }]'
QUESTS = 500


def in_the_panel(quests):
    shop = Workshop(CARDS)
    shop.goal = quests
    while shop.running:
        shop.act("slice")
    shop.close()


def measure():
    (whole, _), (sliced, _), (first, _) = race(
        lambda: portal.compare(None, ["Warrior", "Wizard"], QUESTS, progress=lambda *_: None, cards=CARDS),
        lambda: in_the_panel(QUESTS),
        lambda: in_the_panel(20),
        rounds=2,
    )
    detail = f"{sliced:.2f} s against {whole:.2f} s"
    yield Row(
        f"{QUESTS} pairs of quests in the workshop, over compare()", sliced / whole, detail, at_most=1.3
    )
    yield Row("The workshop's first figures, over the same", first / whole, f"{first:.2f} s", at_most=0.15)
