import pytest

from dragonlib import DragonError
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
