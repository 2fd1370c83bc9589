"""What `play` opens. The browser's tests play it in a live notebook."""

import numpy as np
import piperunner as pr
import pytest
from piperunner import netflow


def test_it_opens_a_level_a_setup_or_a_game_in_mid_play():
    assert pr.play(np.int64(8)).game.level == pr.play(pr.level(8)).game.level == pr.level(8)
    mania = netflow.ManiaGame(7, 7, seed=4, preview=2)
    assert pr.play(mania.setup).game == mania
    netwalk = netflow.NetwalkGame(3, 3)
    netwalk.rotate(0, 0)
    widget = pr.play(netwalk, player=7, hint=False)
    assert (widget.game, widget.logs) == (netwalk, [])
    assert (widget.start["player"], widget.start["features"]["hint"]) == ("7", False)


@pytest.mark.parametrize(
    ("given", "words"),
    [(33, "1 to 32"), ("8", "got a str"), ({}, "got a dict"), (netflow.NetwalkGame(51, 2), "50")],
)
def test_what_cannot_be_played_is_refused(given, words):
    with pytest.raises(pr.InputError, match=words):
        pr.play(given)
