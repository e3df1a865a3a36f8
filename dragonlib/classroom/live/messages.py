"""Check what a phone sends. Anything at all may arrive; only a record or a ClassError comes out."""

import json
import re
import unicodedata
from typing import Any, TypeGuard

from .records import FACES, ClassError, Parcel, Prediction, Roll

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
        raise ClassError("The name is empty. Type a word or two.")
    if len(name) > LONGEST_NAME:
        raise ClassError(f"That name is too long. Keep it to {LONGEST_NAME} characters.")
    return name


def read_parcel(message: dict[str, Any]) -> Parcel:
    rolls, prediction, answers = message.get("rolls", []), message.get("prediction"), message.get("answers")
    if not isinstance(rolls, list) or len(rolls) > MOST_ROLLS_AT_ONCE:
        raise _garbled(f"the rolls must be a list of at most {MOST_ROLLS_AT_ONCE}")
    return Parcel(
        tuple(map(_roll, rolls)),
        None if prediction is None else _prediction(prediction),
        None if answers is None else _answers(answers),
    )


def read_replies(message: dict[str, Any]) -> dict[str, dict[str, str]]:
    """The forms that a phone has filled in, by their steps. The lesson judges what is in them."""
    replies = message.get("replies", {})
    if not isinstance(replies, dict) or len(replies) > MOST_REPLIES_AT_ONCE:
        raise _garbled(f"the replies must be forms, at most {MOST_REPLIES_AT_ONCE}, by their steps")
    return {step: _answers(typed) for step, typed in replies.items()}


def _among(value: object, allowed: range) -> TypeGuard[int]:
    return type(value) is int and value in allowed


def _roll(value: object) -> Roll:
    match value:
        case {"key": str(key), "red": red, "white": white, "undone": bool(undone)} if (
            re.fullmatch(r"[\w-]{1,40}", key, re.ASCII) and _among(red, FACES) and _among(white, FACES)
        ):
            return Roll(key, red, white, undone)
    raise _garbled("a roll needs a key, two dice from 1 to 6, and whether it was undone")


def _prediction(value: object) -> Prediction:
    """Only its shape is checked here. The lesson's own form judges the answers."""
    match value:
        case {"heights": list(heights), "more": str(more)} if all(type(height) is int for height in heights):
            return Prediction(tuple(heights), more)
    raise _garbled("a prediction needs a list of whole heights, and a vote")


def _answers(value: object) -> dict[str, str]:
    if not (isinstance(value, dict) and all(isinstance(choice, str) for choice in value.values())):
        raise _garbled("the answers must name a choice for each question")
    return value
