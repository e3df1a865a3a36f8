"""Finding a language: its messages in gettext catalogues, and its way with numbers in Babel's data."""

import io
import json
import os
import re
from base64 import b64decode, b64encode
from codecs import BOM_UTF8
from functools import lru_cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import Any

from dragonlib.engine import DragonError, quoted
from dragonlib.engine.language import ENGLISH, Language

DOMAIN = "dragon-tavern"
COURSE_VARIABLE = "DRAGON_TAVERN_COURSE"
"""How the command tells its kernels which course is in hand."""
LOCALE = Path(__file__).resolve().parents[1] / "locale"


def course_folder() -> Path:
    """Where the running notebook's course may keep catalogues of its own."""
    here = Path.cwd()
    beside = here.parent if here.name in ("lessons", "teachers") else here
    return beside if (beside / "locale").is_dir() else Path(os.environ.get(COURSE_VARIABLE) or beside)


def check_code(code: str) -> None:
    if not re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,4}){0,2}", code):
        raise DragonError(f'{quoted(code)} is not the code of a language. Write one as "es" or "pt-BR".')


def find_language(code: str, course: Path) -> Language:
    """The course's own catalogue comes before ours, and a region's before its language's."""
    if code == "en":
        return ENGLISH
    ready = course / "locale" / f"{code}.json"  # the site has no Babel, so its build leaves this
    files = [ready] if ready.is_file() else _catalogues(code, course)
    return _language(code, *((file, file.stat().st_mtime_ns) for file in files))


def compiled(code: str, course: Path) -> bytes:
    """All that `find_language` needs, as the file `locale/CODE.json` of a course with no Babel."""
    return json.dumps(_compile(code, _catalogues(code, course))).encode()


def _catalogues(code: str, course: Path) -> list[Path]:
    names = dict.fromkeys([re.split("[-_]", code)[0], code.replace("-", "_")])
    files = (
        top / name / "LC_MESSAGES" / f"{DOMAIN}.po" for top in (LOCALE, course / "locale") for name in names
    )
    return [*filter(Path.is_file, files)]


@lru_cache(maxsize=32)
def _language(code: str, *stamped: tuple[Path, int]) -> Language:
    files = [file for file, _ in stamped]
    ready = files and files[0].suffix == ".json"
    data = json.loads(files[0].read_bytes()) if ready else _compile(code, files)
    return Language(code, GNUTranslations(io.BytesIO(b64decode(data["messages"]))), **data["numbers"])


def _compile(code: str, files: list[Path]) -> dict[str, Any]:
    from babel.messages import Catalog, mofile, pofile  # only now, so that an English page opens sooner

    merged = Catalog(locale=_locale(code), fuzzy=False)
    for file in files:
        try:
            catalogue = pofile.read_po(
                io.BytesIO(file.read_bytes().removeprefix(BOM_UTF8)), abort_invalid=True
            )
        except (OSError, ValueError, LookupError, pofile.PoFileError) as fault:
            raise DragonError(f"The catalogue {file} cannot be read: {fault}") from None
        merged.mime_headers = [header for header in catalogue.mime_headers if header[0] == "Plural-Forms"]
        for message in catalogue:
            if message.id and not message.fuzzy and _fits(message.id, message.string):
                merged.delete(message.id, message.context)
                merged[message.id] = message
    messages = io.BytesIO()
    mofile.write_mo(messages, merged)
    return {"messages": b64encode(messages.getvalue()).decode(), "numbers": _numbers(code)}


def _places(texts: Any) -> set[tuple[str | None, ...]]:
    forms = [texts] if isinstance(texts, str) else texts
    return {tuple(place) for text in forms for _, *place in Formatter().parse(text) if place[0] is not None}


def _fits(english: Any, translated: Any) -> bool:
    """A translation gives way to the English if it is blank, or names a place that the English lacks."""
    try:
        counted = set() if isinstance(english, str) else _places("{n}")
        return bool(translated and all(translated)) and _places(translated) <= _places(english) | counted
    except ValueError:
        return False


def _locale(code: str) -> Any:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")


def _numbers(code: str) -> dict[str, str]:
    from babel import numbers

    locale = _locale(code)
    pattern = locale.percent_formats[None]
    return {
        "decimal_mark": numbers.get_decimal_symbol(locale),
        "thousands_mark": numbers.get_group_symbol(locale),
        "percent": f"{pattern.prefix[0]}{{}}{pattern.suffix[0]}",
    }
