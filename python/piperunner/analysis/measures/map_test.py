"""Intervals that hold for every cell of a map at once: Westfall and Young's largest t.

The players are dealt to the groups again and again, and the largest t of any cell is noted each
time. A cell stands out only if it beats nearly all of those.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from .intervals import Floats, Precision, arrangements

Group: TypeAlias = tuple[Any, Any]
"""A sparse matrix with a row for each player and a column for each cell, and the players."""

_NUMBERS_AT_ONCE = 2_000_000
# Added to each group's sum of squares: a cell in which nobody differed is not known exactly.
_LEAST_SQUARES = 0.5
_ROUNDING = 1e-9


class _Deals:
    """Both groups' rows, and the difference that any deal of them would give."""

    def __init__(self, reference: Group, other: Group) -> None:
        self.sizes = len(reference[1]), len(other[1])
        self.rows = sparse.csr_array(sparse.vstack([reference[0], other[0]]))
        self.used = np.unique(self.rows.indices)
        self.rows = self.rows[:, self.used]
        self.squares = self.rows * self.rows
        _, first, second = np.intersect1d(reference[1], other[1], return_indices=True)
        self.pairs = first, second + self.sizes[0]
        self.is_paired = np.isin(np.arange(sum(self.sizes)), self.pairs)
        self.products = (self.rows[self.pairs[0]] * self.rows[self.pairs[1]]).sum(0)
        self.actual = np.repeat([0.0, 1.0], self.sizes)

    def random(self, precision: Precision) -> Iterator[Floats]:
        """For each deal, 1 for the rows of the second group. A pair stays in both groups."""
        # numpy promises that this generator's stream will never change.
        random = np.random.RandomState(precision.seed)
        alone = np.flatnonzero(~self.is_paired)
        step = max(1, _NUMBERS_AT_ONCE // max(self.rows.shape))
        for first in range(0, precision.draws, step):
            count = min(step, precision.draws - first)
            deals = np.empty((count, len(self.actual)))
            deals[:, alone] = self.actual[alone][random.rand(count, len(alone)).argsort(1)]
            deals[:, self.pairs[0]] = random.rand(count, len(self.pairs[0])) < 0.5
            deals[:, self.pairs[1]] = 1 - deals[:, self.pairs[0]]
            yield deals

    def contrast(self, deals: Floats) -> tuple[Floats, Floats]:
        """For each deal and used cell, the difference and its standard error."""
        means, paired_sums, variance = [], [], 0
        for size, members in zip(self.sizes, (1 - deals, deals), strict=True):
            means.append(members @ self.rows / size)
            paired_sums.append((members * self.is_paired) @ self.rows)
            squares = members @ self.squares - size * means[-1] ** 2
            variance += (squares + _LEAST_SQUARES) / (size * (size - 1))
        together = self.products + len(self.pairs[0]) * means[0] * means[1]
        together -= means[0] * paired_sums[1] + means[1] * paired_sums[0]
        variance -= 2 * together / np.sqrt(np.prod([size * (size - 1.0) for size in self.sizes]))
        return means[1] - means[0], np.sqrt(np.maximum(variance, self.least_variance))

    @property
    def least_variance(self) -> float:
        """That of a cell in which every player is alike."""
        return sum(_LEAST_SQUARES / (size * (size - 1)) for size in self.sizes)


def compare_cells(reference: Group, other: Group, precision: Precision) -> dict[str, Any]:
    """The columns of a difference map. There are no intervals with fewer than two in a group."""
    reference_mean, mean = (
        rows.sum(0) / (len(players) or np.nan) for rows, players in (reference, other)
    )
    difference = mean - reference_mean
    reach = p_value = np.full(len(mean), np.nan)
    is_reliable = False
    if min(len(reference[1]), len(other[1])) > 1:
        deals = _Deals(reference, other)
        errors = np.full(len(mean), np.sqrt(deals.least_variance))
        errors[deals.used] = deals.contrast(deals.actual[None])[1][0]
        sizes = np.abs(difference) / errors
        contrasts = map(deals.contrast, deals.random(precision))
        largest = [np.abs(it / error).max(1, initial=0) for it, error in contrasts]
        largest = np.sort(np.concatenate([*largest, [sizes.max()]])) * (1 + _ROUNDING)
        critical = largest[int(np.ceil(precision.confidence * len(largest) - _ROUNDING)) - 1]
        # No deal can tell maps apart that are the same for everyone.
        reach = errors * (critical if critical > _ROUNDING else np.nan)
        p_value = 1 - largest.searchsorted(sizes) / len(largest)
        # With few players no deal is rare enough for any cell to stand out.
        is_rare = 2 / arrangements(*deals.sizes, len(deals.pairs[0])) <= 1 - precision.confidence
        is_reliable = is_rare and bool(critical > _ROUNDING)
    return {
        "mean": mean,
        "reference_mean": reference_mean,
        "difference": difference,
        "low": difference - reach,
        "high": difference + reach,
        "p_value": p_value,
        "reliable": is_reliable,
    }
