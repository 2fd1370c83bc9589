"""The conditional logit: a way is taken with odds that are the exponential of its weighted sum.

Choices on a grid repeat, so each distinct one is worked out once and weighted by its count.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from scipy import linalg, sparse

from ..data import runs
from .choices import MOST_WAYS, Steps
from .intervals import Floats

_MOST_ITERATIONS = 100
_LEAST_GAIN = 1e-11
# A way that the fit leaves less likely than this has been ruled out, and says nothing more.
_RULED_OUT = 1e-7
_ROUNDING = 1e-7
CONSTANT = "it is the same for every way of each choice"
COLLINEAR = "it is a mix of the other features"
SEPARATED = "some mix of the features rules ways out without fail, which leaves it with no bound"


def _distinct(rows: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The distinct rows, and each row's place among them."""
    kind = pa.binary(rows.shape[1] * rows.itemsize)
    packed = pa.Array.from_buffers(
        kind, len(rows), [None, pa.py_buffer(np.ascontiguousarray(rows))]
    )
    places = packed.dictionary_encode().indices.to_numpy()
    examples = np.zeros(places.max(initial=-1) + 1, np.intp)
    examples[places] = np.arange(len(rows))
    return rows[examples], places


def _as_rows(steps: Steps, features: list[str]) -> NDArray[Any]:
    """For each choice and way: whether it is open, and its features less the chosen way's."""
    values = np.column_stack([steps.ways[name] for name in features])
    values = values.astype(np.int32 if values.dtype.kind == "i" else float)
    counts = steps.open.astype(np.int64)
    chosen = values[counts.cumsum() - counts + steps.chosen]
    rows = np.zeros((len(counts) * MOST_WAYS, 1 + len(features)), values.dtype)
    places = runs(np.arange(len(counts)) * MOST_WAYS, counts)
    rows[places, 0] = 1
    rows[places, 1:] = values - chosen.repeat(counts, axis=0)
    return rows.reshape(len(counts), MOST_WAYS * rows.shape[1])


class Design(NamedTuple):
    """The distinct choices, and how often each attempt met each."""

    gaps: Floats
    """By choice, way and feature: how far it is from the chosen way's, in units of `scales`."""
    is_open: NDArray[np.bool_]
    counts: Any
    """Sparse, with a row for each attempt."""
    scales: Floats

    @classmethod
    def of(cls, parts: Iterable[Steps], features: list[str], attempts: "pd.Index[int]") -> "Design":
        """Only each part's distinct choices are kept. One with a single way is no choice."""
        kinds, owners, places = [], [], []
        known = 0
        for steps in parts:
            is_free = steps.open > 1
            distinct, own = _distinct(_as_rows(steps, features)[is_free])
            kinds.append(distinct)
            owners.append(
                attempts.get_indexer(pd.Index(steps.moves["attempt_index"][is_free])).astype(
                    np.int32
                )
            )
            places.append(own + np.int32(known))
            known += len(distinct)
        distinct, moved = _distinct(np.concatenate(kinds))
        at = np.concatenate(owners), moved[np.concatenate(places)]
        counts = sparse.csr_array((np.ones(len(at[0])), at), (len(attempts), len(distinct)))
        ways = distinct.reshape(len(distinct), MOST_WAYS, 1 + len(features))
        gaps = ways[:, :, 1:].astype(float)
        scales = np.abs(gaps).max((0, 1), initial=0)
        scales[scales == 0] = 1
        return cls(gaps / scales, ways[:, :, 0] == 1, counts, scales)

    def part(self, rows: Any) -> "Design":
        """Some of the attempts, with only the choices that they met."""
        counts = self.counts[rows]
        used, places = np.unique(counts.indices, return_inverse=True)
        counts = sparse.csr_array(
            (counts.data, places, counts.indptr), (counts.shape[0], len(used))
        )
        return Design(self.gaps[used], self.is_open[used], counts, self.scales)

    def chances(self, weights: Floats) -> tuple[Floats, Floats]:
        """Of each way; and for each choice, the log of the chosen way's."""
        utilities = np.where(self.is_open, self.gaps @ weights, -np.inf)
        most = utilities.max(1, keepdims=True)
        odds = np.exp(utilities - most)
        total = odds.sum(1, keepdims=True)
        return odds / total, -(most + np.log(total))[:, 0]

    def slopes(self, chances: Floats, counts: Floats) -> tuple[Floats, Floats]:
        """The gradient of each choice's log likelihood, and the information in them all."""
        expected = np.einsum("cw,cwf->cf", chances, self.gaps)
        spread = (self.gaps - expected[:, None]) * np.sqrt(chances * counts[:, None])[:, :, None]
        spread = spread.reshape(-1, len(self.scales))
        return -expected, spread.T @ spread

    def maximise(self, start: Floats | None = None) -> Floats:
        """The most likely weights, by Newton's method. One that has no bound ends up large."""
        counts = self.counts.sum(0)
        weights = np.zeros(len(self.scales)) if start is None else start
        chances, logs = self.chances(weights)
        for _ in range(_MOST_ITERATIONS):
            gradients, information = self.slopes(chances, counts)
            gradient = counts @ gradients
            step = linalg.pinvh(information, rtol=1e-14) @ gradient
            if gradient @ step < _LEAST_GAIN:
                break
            # The likelihood is concave, so a step that is short enough always gains.
            for _ in range(_MOST_ITERATIONS):
                chances, tried = self.chances(weights + step)
                if counts @ (tried - logs) >= -_LEAST_GAIN:
                    break
                step = step / 2
            weights = weights + step
            logs = tried
        return weights

    def free_directions(self, ways: NDArray[np.bool_]) -> Floats:
        """The changes of the weights that make no difference to these ways, as columns."""
        gaps = self.gaps[ways]
        free: Floats = linalg.null_space(gaps.T @ gaps, rcond=1e-12)
        return free


class Fit(NamedTuple):
    """One set of weights, in the features' own units."""

    weights: Floats
    """Usable even where they cannot be estimated."""
    notes: list[str]
    """Why each cannot be estimated, or nothing."""
    errors: Floats
    """As the model has them, which takes every choice to be independent."""
    pulls: Floats
    """For each attempt, how far it moved each weight."""
    log_likelihood: float


def fit(design: Design) -> Fit:
    """It also finds which weights the choices do not settle."""
    weights = design.maximise()
    counts = design.counts.sum(0)
    chances, logs = design.chances(weights)
    never_settled = design.free_directions(design.is_open)
    free = design.free_directions(chances > _RULED_OUT)
    notes = []
    for feature in range(len(weights)):
        if not design.gaps[:, :, feature].any():
            notes.append(CONSTANT)
        elif linalg.norm(never_settled[feature]) > _ROUNDING:
            notes.append(COLLINEAR)
        else:
            notes.append(SEPARATED if linalg.norm(free[feature]) > _ROUNDING else "")

    gradients, information = design.slopes(chances, counts)
    settled = np.eye(len(weights)) - free @ free.T
    covariance = linalg.pinvh(settled @ information @ settled, rtol=1e-13)
    errors = np.sqrt(np.abs(np.diag(covariance)))
    pulls = design.counts @ gradients @ covariance
    scales = design.scales
    return Fit(weights / scales, notes, errors / scales, pulls / scales, float(counts @ logs))
