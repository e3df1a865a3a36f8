import pytest

from dragonlib import DragonError
from dragonlib.engine import CardError
from dragonlib.engine.cards import MAX_CARD_BYTES, Entry


def read(text):
    file = Entry.parse(text)
    cards = []
    for card in file.entries("card"):
        cards.append((card.text("name"), card.number("copies", 1, 9, 1), card.word("kind", ["ale", "wine"])))
        card.done()
    file.done()
    return cards


def test_a_card_is_read_with_its_defaults():
    assert read('\ufeff[[card]]\nname = "Stout"\nkind = "ale"') == [("Stout", 1, "ale")]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("", "card 'Stout', field 'kind': it is missing"),
        ('kind = "wyne"', "card 'Stout', field 'kind': 'wyne' is unknown. Did you mean 'wine'"),
        ('kind = "ale"\ncopies = 10', "field 'copies': it must be a whole number from 1 to 9"),
        ('kind = "ale"\ncopies = true', "field 'copies': it must be a whole number"),
        ('kind = "ale"\ncopys = 2', "field 'copys': there is no such field. Did you mean 'copies'"),
        ("kind = ale", "not valid TOML.*line 3"),
        ("#" * MAX_CARD_BYTES, "larger than the limit"),
    ],
    ids=range(7),
)
def test_a_mistake_names_the_card_and_the_field(fields, message):
    with pytest.raises(DragonError, match=message):
        read(f'[[card]]\nname = "Stout"\n{fields}')


@pytest.mark.parametrize(
    ("slip", "card"),
    [
        ('name = "Port"\nkind = wine', "'Port'"),
        ('kind = wine\nname = "Port"', "'Port'"),
        ("name = “Port”", "'Port'"),
        ('name = "Port', "'Port'"),
        ('name = "Port"\nkind = """wine', "'Port'"),
        ("kind = wine", "2"),
    ],
)
def test_a_slip_in_the_toml_names_its_card(slip, card):
    with pytest.raises(DragonError, match=f"card {card}, is not valid TOML"):
        read(f'[[card]]\nname = "Stout"\n[[card]]\n{slip}\n[[card]]\nname = "Mild"\n')


@pytest.mark.parametrize("part", ["a.", "a . ", '"a".', "'#'\t.", '"\\"".', "1."])
@pytest.mark.parametrize("line", ["{}a = 1", "[{}a]", "[[{}a]]", "x = {{ {}a = 1 }}", "x = '''a''''\n{}"])
def test_a_huge_dotted_key_is_refused_unread(part, line, monkeypatch):
    monkeypatch.delattr("tomllib.loads")
    with pytest.raises(CardError, match="dotted key of more than 8 parts"):
        Entry.parse(line.format(part * 30_000))


@pytest.mark.parametrize(
    "line", ["x = 1 # {}", 'x = "\\" {}"', "x = '{}'", 'x = """\n"\n{}"""', "x = '''\n{}'''"]
)
def test_dots_in_text_and_comments_are_no_key(line):
    assert "x" in Entry.parse(line.format("a." * 100))
