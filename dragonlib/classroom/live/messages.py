"""Check what a phone sends. Anything at all may arrive; only a record or a ClassError comes out."""

import json
import re
import unicodedata
from typing import Any, TypeGuard

from dragonlib.engine.language import gettext

from .records import FACES, TOTALS, ClassError, Roll

LONGEST_NAME = 30
MOST_ROLLS_AT_ONCE = 200
MOST_REPLIES_AT_ONCE = 50
_JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji need them


def _garbled(cause: str) -> ClassError:
    return ClassError(f"That message cannot be read: {cause}. Reload the page and try again.")


def read_message(body: bytes) -> dict[str, Any]:
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        raise _garbled("it is not JSON") from None
    if not isinstance(message, dict):
        raise _garbled("it is not a JSON object")
    return message


def read_code(value: object) -> str:
    """A class code as people type it: in any case, with or without spaces and dashes."""
    if not isinstance(value, str):
        raise _garbled("it has no class code")
    return re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", value[:64]).upper())


def read_token(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"[\w-]{16,64}", value, re.ASCII)):
        raise _garbled("it does not say which phone it is from")
    return value


def read_name(value: object) -> str:
    """A name on one line, without the characters that hide or reorder text."""
    if not isinstance(value, str):
        raise _garbled("it has no name")
    seen = "".join(
        char
        for char in unicodedata.normalize("NFC", value[: 20 * LONGEST_NAME])
        if char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join(seen.split()).strip(_JOINERS + " ")
    if not name:
        raise ClassError(gettext("The name is empty. Type a word or two."))
    if len(name) > LONGEST_NAME:
        raise ClassError(gettext("That name is too long. Keep it to {most} characters.", most=LONGEST_NAME))
    return name


def read_rolls(message: dict[str, Any]) -> list[Roll]:
    rolls = message.get("rolls", [])
    if not isinstance(rolls, list) or len(rolls) > MOST_ROLLS_AT_ONCE:
        raise _garbled(f"the rolls must be a list of at most {MOST_ROLLS_AT_ONCE}")
    return list(map(_roll, rolls))


def read_replies(message: dict[str, Any]) -> dict[str, dict[str, str]]:
    """The forms that a phone has filled in, by their steps. Each step judges what is in its own."""
    replies = message.get("replies", {})
    if not isinstance(replies, dict) or len(replies) > MOST_REPLIES_AT_ONCE:
        raise _garbled(f"the replies must be forms, at most {MOST_REPLIES_AT_ONCE}, by their steps")
    return _queued_apart(message) | {step: _form(typed) for step, typed in replies.items()}


def read_ages(message: dict[str, Any]) -> dict[str, float]:
    """How many seconds each reply has waited on its phone, whose clock need not agree with ours."""
    ages = message.get("ages", {})
    if not (isinstance(ages, dict) and all(_among(age, range(2**53)) for age in ages.values())):
        raise _garbled("the age of a reply must be a whole number of milliseconds")
    return {step: age / 1000 for step, age in ages.items()}


def _queued_apart(message: dict[str, Any]) -> dict[str, dict[str, str]]:
    """A chart and an exit ticket that a phone kept before these were steps."""
    chart, ticket = message.get("prediction"), _form(message.get("answers") or {})
    if len(ticket) > MOST_REPLIES_AT_ONCE:
        raise _garbled(f"a ticket has at most {MOST_REPLIES_AT_ONCE} answers")
    replies = {f"ticket {key}": {"answer": answer} for key, answer in ticket.items()}
    match chart:
        case None:
            return replies
        case {"heights": list(heights), "more": str(vote)} if len(heights) == len(TOTALS):
            bars = {str(total): str(height) for total, height in zip(TOTALS, heights, strict=True)}
            return {"chart totals": bars | {"vote": vote}} | replies
    raise _garbled("a prediction needs a bar for each total, and a vote")


def _among(value: object, allowed: range) -> TypeGuard[int]:
    return type(value) is int and value in allowed


def _roll(value: object) -> Roll:
    match value:
        case {"key": str(key), "red": red, "white": white, "undone": bool(undone)} if (
            re.fullmatch(r"[\w-]{1,40}", key, re.ASCII) and _among(red, FACES) and _among(white, FACES)
        ):
            return Roll(key, red, white, undone)
    raise _garbled("a roll needs a key, two dice from 1 to 6, and whether it was undone")


def _form(value: object) -> dict[str, str]:
    if not (isinstance(value, dict) and all(isinstance(text, str) for text in value.values())):
        raise _garbled("a form must hold text for each of its fields")
    return value
