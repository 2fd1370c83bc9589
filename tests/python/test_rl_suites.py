"""The suites are what the manual says, and never change."""

import hashlib
import itertools

import numpy as np
import piperunner as pr
import pytest
from piperunner import rl

pytestmark = pytest.mark.slow
SPLITS = {"train": 10_000, "validation": 1_000, "test": 1_000}
ROUTE_SUITES = ["easy", "medium", "hard", "expert", "dense"]
FINGERPRINTS = {
    "easy": ["3f765d0a2fc8edfc", "68d152a5c2e446d5", "fe5dc70522d2353a"],
    "medium": ["2424f91d6fcd8430", "1ee1f0fb8d59fb49", "069d4df55aed9968"],
    "hard": ["b1fbd165e3baab25", "fe6bd48512102bc7", "48f86b6ad1fb9191"],
    "expert": ["5dd578883b4bb493", "9f094541a5e5a313", "e6116dd55e98974b"],
    "dense": ["4917cace3be8433c", "c84e0da6ecc5df2b", "f939460046db0b8e"],
}


def canonical(level):
    """The least of the eight pictures of its walls and endpoints, with systems numbered as met."""
    marks = np.where(level.terrain != 0, -2, level.endpoints)
    pictures = []
    for turned in (marks, marks.T):
        for picture in (turned, turned[::-1], turned[:, ::-1], turned[::-1, ::-1]):
            cells = picture.ravel().tolist()
            numbers = {-2: 0, -1: 1}
            numbered = [numbers.setdefault(cell, len(numbers)) for cell in cells]
            pictures.append((picture.shape, bytes(numbered)))
    return min(pictures)


def score(level, routes):
    return pr.score_routes(level, routes).score


def two_passes(level):
    """The best score of hinting every system and then each again, over every order."""
    scores = []
    for order in itertools.permutations(system.id for system in level.systems):
        routes = {}
        for _ in range(2):
            for system in order:
                routes[system] = pr.find_smart_path(level, system, routes)
            scores.append(score(level, routes))
    return max(scores)


@pytest.mark.parametrize("name", ROUTE_SUITES)
def test_a_suite_has_the_levels_that_it_was_published_with(name):
    for (split, size), fingerprint in zip(SPLITS.items(), FINGERPRINTS[name], strict=True):
        hashes = [level.rules_hash for level in rl.suite(name, split)]
        assert len(hashes) == size
        assert hashlib.sha256("\n".join(hashes).encode()).hexdigest()[:16] == fingerprint


def test_no_level_is_a_turn_or_mirror_of_another_in_any_split_suite_or_the_catalogue():
    levels = [it for name in ROUTE_SUITES for split in SPLITS for it in rl.suite(name, split)]
    assert len({canonical(level) for level in levels + pr.levels()}) == 60_032
    assert len({canonical(level) for level in rl.symmetric_copies(levels[-1])}) == 1


@pytest.mark.parametrize("name", ROUTE_SUITES)
def test_every_level_has_a_proved_best_above_the_naive_routes(name):
    for split in SPLITS:
        for level in rl.suite(name, split):
            best = pr.solve_best(level, work_limit=500_000)
            assert best.proved, level.id
            assert best.score > score(level, pr.solve_level(level).routes), level.id


def test_two_passes_of_the_hint_solve_expert_but_not_dense_however_it_is_turned():
    expert = rl.suite("expert", "test")[:40]
    assert np.mean([two_passes(level) == pr.solve_best(level).score for level in expert]) > 0.8
    for split in SPLITS:
        for index, level in enumerate(rl.suite("dense", split)[:100]):
            copy = rl.symmetric_copies(level)[index % 8]
            assert two_passes(copy) < pr.solve_best(copy).score == 1000


@pytest.mark.parametrize("name", ["netwalk", "mania"])
def test_the_grid_games_have_fixed_seeds(name):
    seeds = [rl.suite(name, split) for split in ("test", "validation", "train")]
    assert seeds == [list(range(1000)), list(range(1000, 2000)), list(range(2000, 12_000))]


def test_a_suite_is_the_callers_to_change():
    rl.suite("easy", "test").clear()
    assert len(rl.suite("easy", "test")) == 1000
    with pytest.raises(pr.InputError, match=r"suite.*easy, medium"):
        rl.suite("simple", "test")


def test_a_pool_can_be_kept_apart_up_to_symmetry():
    training, seeds = rl.level_pool("easy", 50_000), range(50_000, 51_000)
    unseen = rl.level_pool("easy", seeds, exclude=training)
    known = {canonical(level) for level in training}
    mirrors = [level for level in unseen if canonical(level) in known]
    assert (len(unseen), len(mirrors)) == (636, 342)
    apart = rl.level_pool("easy", seeds, exclude=training, up_to_symmetry=True)
    assert sorted(map(canonical, apart)) == sorted({canonical(it) for it in unseen} - known)
