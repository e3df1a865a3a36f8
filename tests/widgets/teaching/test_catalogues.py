"""A language is a gettext catalogue and Babel's conventions for numbers."""

import string
from fractions import Fraction
from random import Random

import pytest
from babel.numbers import format_decimal, format_percent

from dragonlib import DragonError
from dragonlib.engine.formats import decimal, exactly, percent
from dragonlib.engine.language import gettext, ngettext, speak, speaking
from dragonwidgets.teaching.catalogues import DOMAIN, LOCALE, compiled, find_language
from tools import messages

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{n} roll"
msgid_plural "{n} rolls"
msgstr[0] "{n} rzut"
msgstr[1] "{n} rzuty"
msgstr[2] "{n} rzutów"

msgid "Hello, {name}."
msgstr "Cześć, {imie}."

#, fuzzy
msgid "Check"
msgstr "Czek"
"""


def bring(course, code, text, encoding="utf-8"):
    file = course / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.po"
    file.parent.mkdir(parents=True)
    file.write_text(text, encoding=encoding)


@pytest.mark.parametrize("code", ["es", "de", "fr", "tr", "de-CH", "es-MX"])
def test_numbers_are_written_as_babel_writes_them(code, tmp_path):
    random, locale = Random(code), code.replace("-", "_")
    with speaking(find_language(code, tmp_path)):
        for number in (random.randrange(10**8) / 100 for _ in range(20)):
            assert decimal(number, 2) == format_decimal(number, "#,##0.00", locale)
        assert percent(0.17, 0) == format_percent(0.17, locale=locale)
    assert percent(0.17, 0) == "17%"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_course_brings_its_own_catalogue_and_a_bad_message_falls_back(tmp_path, encoding):
    bring(tmp_path, "pl", POLISH.lstrip(), encoding)
    with speaking(find_language("pl", tmp_path)):
        assert [ngettext("{n} roll", "{n} rolls", n) for n in (1, 22, 5)] == [
            "1 rzut",
            "22 rzuty",
            "5 rzutów",
        ]
        assert (gettext("Hello, {name}.", name="Ola"), gettext("Check")) == ("Hello, Ola.", "Check")


def test_a_course_may_reword_ours_and_its_compiled_file_reads_alike(tmp_path):
    bring(tmp_path, "de", 'msgid "about {number}"\nmsgstr "rund {number}"\n')
    site = tmp_path / "site"
    (site / "locale").mkdir(parents=True)
    (site / "locale/de-DE.json").write_bytes(compiled("de-DE", tmp_path))
    for course in (tmp_path, site):
        with speaking(find_language("de-DE", course)):
            assert exactly(Fraction(35, 36) ** 36) == "rund 0,363"


def test_a_broken_catalogue_is_named(tmp_path):
    bring(tmp_path, "pl", "This is no catalogue.")
    with pytest.raises(DragonError, match=f"{DOMAIN}.po cannot be read"):
        find_language("pl", tmp_path)


def test_a_script_keeps_its_own_language(tmp_path):
    speak(find_language("de", tmp_path))
    assert decimal(0.5, 1) == "0.5"


def named(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name} - {"n"}


@pytest.mark.parametrize("path", sorted(LOCALE.glob("*/LC_MESSAGES/*.po")), ids=lambda path: path.parts[-3])
def test_our_catalogues_translate_every_message_with_all_its_places(path):
    catalogue = messages.read(path)
    assert {(one.id, one.context) for one in catalogue} == {
        (one.id, one.context) for one in messages.read(messages.TEMPLATE)
    }
    for one in filter(lambda message: message.id, catalogue):
        english, forms = (one.id[1], one.string) if one.pluralizable else (one.id, [one.string])
        assert all(form and named(form) == named(english) for form in forms), english


@pytest.mark.slow
def test_the_template_has_every_message_of_the_source():
    stored = {(one.id, one.context) for one in messages.read(messages.TEMPLATE)}
    assert {(one.id, one.context) for one in messages.template()} == stored, "run python -m tools.messages"
