"""One screen and a table of devices drive a game alike."""

from random import Random

import pytest

import dragonlib
from dragonwidgets.hosts.rooms.table.play import Play
from dragonwidgets.playing.session import Session


@pytest.mark.parametrize(
    ("game", "bot"), [("thief", "marta"), ("knights", "squire"), ("portal", "steady"), ("inn", "tipsy")]
)
def test_a_bot_is_seeded_by_its_place_in_the_game_so_a_kept_game_goes_on_as_it_would_have(game, bot):
    plain, on_screen, at_table = (dragonlib.start(game, 3, seed=5) for _ in range(3))
    session, play, run = Session(on_screen, [bot] * 3), Play(at_table._run, [bot] * 3), plain._run
    for _ in range(40):
        session.beat()
        play.tick()
    while run.prompt and len(run.answers) < len(session.run.answers):
        run.ask_bot(run.game.bots[bot], Random(f"bots 5 {len(run.answers)}"))
    assert len(run.answers) >= 40
    assert session.run.answers == play.run.answers == run.answers
