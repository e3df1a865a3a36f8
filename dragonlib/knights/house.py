"""What a table may agree on before it plays."""

from dataclasses import dataclass

from dragonlib.engine import house

STARTERS = {"first": "The first seat", "lot": "Whoever draws the short straw"}


@dataclass(frozen=True)
class HouseRules(house.HouseRules):
    starter: str = house.one_of("Who starts", STARTERS, "first")
    stiff_upper_lip: bool = house.switch("Allow the Stiff Upper Lip", True)
