"""Columns that are filled block by block."""

import pickle

import numpy as np
import pytest
from piperunner.analysis.read.growing import Growing


@pytest.mark.parametrize("share", [1e-15, 0.01, 0.5, 1])
def test_it_holds_its_pieces_however_wrong_the_estimate(share):
    pieces = [np.full((size, 2), size, np.uint8) for size in (0, 3, 0, 200, 1, 90)]
    growing = Growing(pieces[0])
    for piece in pieces[1:]:
        growing.add(Growing(piece), share)
    np.testing.assert_array_equal(growing.values, np.concatenate(pieces), strict=True)


def test_its_spare_room_is_not_sent_to_another_process():
    growing = Growing(np.arange(2))
    growing.add(Growing(np.arange(3)), share=1e-5)
    data = pickle.dumps(growing)
    assert len(data) < 1000
    assert pickle.loads(data).values.tolist() == [0, 1, 0, 1, 2]
