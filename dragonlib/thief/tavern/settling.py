"""Settling up: what each seat brought, and what it takes away."""

from typing import NamedTuple

from dragonlib.engine import counted

from .scene import Scene


class Account(NamedTuple):
    name: str
    is_hero: bool
    brought: int
    net: int

    @property
    def leaves_with(self) -> int:
        return self.brought + self.net


def accounts(scene: Scene) -> list[Account]:
    """The heroes first, since theirs go onto character sheets."""
    view = scene.view
    seats = zip(view.names, scene.cast, view.net, strict=True)
    rows = [Account(name, one.is_hero, one.purse, net) for name, one, net in seats]
    return sorted(rows, key=lambda row: not row.is_hero)


def money(coins: int, coin: str) -> str:
    return counted(coins, "counter") if coin == "counter" else f"{coins:,} {coin}"


def change(net: int, coin: str) -> str:
    return f"{money(abs(net), coin)} {'up' if net > 0 else 'down'}" if net else "even"


def summary(scene: Scene) -> str:
    """T9: what is left on the board is reported, not shared out."""
    view, party = scene.view, [row.net for row in accounts(scene) if row.is_hero]
    heroes = f"The heroes finish {change(sum(party), view.house.coin)}. " if party else ""
    if not view.coins_on_board:
        return f"{heroes}The board is bare."
    return f"{heroes}Left on the board, and nobody's: {money(view.coins_on_board, view.house.coin)}."


def as_text(scene: Scene) -> str:
    coin = scene.view.house.coin
    lines = [
        f"{row.name}: brought {money(row.brought, coin)}, leaves with {money(row.leaves_with, coin)} "
        f"({change(row.net, coin)})"
        for row in accounts(scene)
    ]
    return "\n".join(["The Dragon and the Thief: settling up", "", *lines, "", summary(scene), ""])
