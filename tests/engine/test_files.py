import pytest

import dragonlib
from dragonlib.engine.files import decode

NAMES = ["Nuñez", "François", "Œuf", "Café £", "ÅÄÖ", "Müller’s"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", NAMES)
def test_one_accent_is_read_right_however_late_it_comes(name, encoding):
    text = "[1, 2]\n" * 50_000 + f'"{name}"\n'
    assert decode(text.replace("\n", "\r\n").encode(encoding)).splitlines()[-1] == f'"{name}"'


@pytest.mark.parametrize("text", ["7\n8\n\x1a", "7,Bo\n8,José"])
def test_the_last_byte_of_a_short_file_does_not_mislead(text):
    assert decode(text.encode("cp1252")) == text


def test_a_picture_is_neither_a_save_nor_a_card_file(tmp_path):
    (picture := tmp_path / "dragon.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(100))
    with pytest.raises(dragonlib.DragonError, match="not a saved game"):
        dragonlib.load(picture)
    with pytest.raises(dragonlib.DragonError, match="not text"):
        dragonlib.start("inn", cards=picture)
