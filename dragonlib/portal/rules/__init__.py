"""The rules of the Dragon Portal quest (P) and of the game around it (B), a chapter to a module."""

from .turns import play

__all__ = ["RULES", "play"]

RULES = {
    "B0": "Round the ring",
    "B1": "An attack",
    "B2": "Drawing cards",
    "B3": "Fate",
    "B4": "Weapons and armour",
    "B5": "What a hero can hold",
    "B6": "Trophies",
    "B7": "Death",
    "P1": "Setting up",
    "P2": "The portal",
    "P3": "Packing",
    "P4": "A partner",
    "P5": "A King wakes",
    "P6": "The King's treasure",
    "P7": "The first card",
    "P8": "Enemies in the tower",
    "P9": "Partners share",
    "P10": "Two dice, and doubles",
    "P11": "The pile grows",
    "P12": "Losing, and leaving",
    "P13": "A portal destroyed",
    "P14": "Several quests",
    "P15": "Climbing the tower",
    "P16": "Fighting the King",
    "P17": "The King's Rage",
    "P18": "The King dies",
    "P19": "The duel",
    "P20": "Sharing the treasure",
    "P21": "Going home",
}
