"""Games saved under the first edition, whose reading of P7, P9 and P12 differs from today's."""

from pathlib import Path
from random import Random

import pytest

import dragonlib

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("portal-first-edition-*.json"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_game_saved_midway_opens_whole_and_plays_to_its_end(path):
    match, rng = dragonlib.load(path), Random(1)
    assert (match.notice, match.result) == (None, None)
    while match.prompt:
        match.choose(rng.choice(match.prompt.options))
    assert match.result.winners
