"""Why to play a card or to keep it, in the Veteran's words."""

from dragonlib.engine import Adviser, Ask, Option

from .veteran.advice import advise
from .view import View


def explain(view: View, prompt: Ask, option: Option) -> str:
    return advise(view, prompt)[prompt.options.index(option)].reason


ADVISER = Adviser("veteran", explain)
