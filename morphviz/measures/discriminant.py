"""Linear discriminant analysis (LDA), with every group of rows left out in turn, at about the cost of one fit.

LDA gives a vector x the label k with the highest  n (x·μₖ − ½ μₖ·μₖ) + log nₖ,  where nₖ of the n rows have the label,
μₖ is their mean, and a·b stands for aᵀW⁻¹b, with W the scatter of the rows around their means.
Leaving out m rows changes W by a matrix of rank m, so Woodbury's identity gives the new products from the old ones.
The predictions are those of scikit-learn's `LinearDiscriminantAnalysis`, fitted again without each group.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morphviz.errors import InputError
from morphviz.measures.meaning import group_sums

Floats = NDArray[np.float64]
Codes = NDArray[np.intp]

NEGLIGIBLE = 1e-8  # a variance, of standardised vectors: the square of scikit-learn's tolerance
NUDGE = 1e-12  # makes the inverse of a singular matrix huge, where it would fail a whole batch
BATCH_ROWS = 512  # so that a batch's arrays stay in the processor's cache
LARGEST_UPDATE = 1000  # rows; a larger group is cheaper to fit again
TOO_ALIKE = "The vectors vary too little among forms with the same answer to fit a probe."


class Batch(NamedTuple):
    """Groups of one size."""

    rows: Codes  # groups × size
    products: Floats | None  # groups × size × size, of the whitened vectors; None if the groups are too large


class Whitened:
    """Vectors turned and scaled so that their scatter is the identity. This does not depend on any labels."""

    def __init__(self, vectors: NDArray[np.floating]) -> None:
        self.original = vectors
        centred = vectors - vectors.mean(axis=0, dtype=np.float64)
        scatter = centred.T @ centred
        spread = np.sqrt(np.where(scatter.diagonal() > 0, scatter.diagonal(), 1))
        variances, directions = np.linalg.eigh(scatter / np.outer(spread, spread))
        kept = variances > NEGLIGIBLE
        whitening = directions[:, kept] / np.sqrt(variances[kept]) / spread[:, None]
        self.vectors: Floats = centred @ whitening

    def batches(self, groups: Codes) -> list[Batch]:
        """The groups to leave out, made ready for any number of `Discriminant`s."""
        return [Batch(rows, self._products(rows)) for rows in _rows_by_group(groups)]

    def _products(self, rows: Codes) -> Floats | None:
        if rows.shape[1] > LARGEST_UPDATE:
            return None
        vectors = self.vectors[rows]
        return vectors @ vectors.mT


def _rows_by_group(groups: Codes) -> Iterator[Codes]:
    order, sizes = np.argsort(groups, kind="stable"), np.bincount(groups)
    starts = sizes.cumsum() - sizes
    for size in np.unique(sizes[sizes > 0]):
        rows = order[starts[sizes == size, None] + np.arange(size)]
        step = max(1, BATCH_ROWS // size)
        yield from (rows[first : first + step] for first in range(0, len(rows), step))


class Discriminant:
    """LDA fitted to all rows. `labels` are codes from 0 up, with none unused.

    >>> whitened = Whitened(np.array([[0.0], [1], [2], [5], [8], [9]]))
    >>> fitted = Discriminant(whitened, np.array([0, 0, 0, 0, 1, 1]))
    >>> fitted.predict(), fitted.predict_left_out(whitened.batches(np.arange(6)))
    (array([0, 0, 0, 0, 1, 1]), array([0, 0, 0, 1, 1, 1]))
    """

    def __init__(self, whitened: Whitened, labels: Codes) -> None:
        self.whitened, self.labels, self.counts = whitened, labels, np.bincount(labels)
        means = group_sums(whitened.vectors, labels, len(self.counts)) / self.counts[:, None]
        # W = I − BᵀB, so W⁻¹ = I + EᵀE, where E is B with each of its principal axes stretched.
        between = np.sqrt(self.counts)[:, None] * means
        explained, axes = np.linalg.eigh(between @ between.T)
        if explained[-1] > 1 - NEGLIGIBLE:
            raise InputError(TOO_ALIKE)
        stretch = (axes / np.sqrt(1 - explained)).T * np.sqrt(self.counts)  # E = stretch @ means
        plain, plain_means = whitened.vectors @ means.T, means @ means.T
        self.extra = plain @ stretch.T  # rows × labels
        extra_of_means = plain_means @ stretch.T
        self.row_mean = plain + self.extra @ extra_of_means.T  # x·μ
        self.mean_mean = plain_means + extra_of_means @ extra_of_means.T  # μ·μ

    def predict(self) -> Codes:
        """For the rows that it was fitted to."""
        return _best_label(self.row_mean - self.mean_mean.diagonal() / 2, self.counts)

    def predict_left_out(self, batches: list[Batch]) -> Codes:
        """For each row, from all rows outside its group."""
        predicted = np.empty_like(self.labels)
        for rows, products in batches:
            unsound = np.ones(len(rows), dtype=bool)
            if products is not None:
                predicted[rows], unsound = self._by_update(rows, products)
            for group in rows[unsound]:
                predicted[group] = self._by_fitting_again(group)
        return predicted

    def _by_update(self, rows: Codes, products: Floats) -> tuple[Codes, NDArray[np.bool_]]:
        """Also tells which groups leave W singular. A residual r is a row x less its own label's mean."""
        labels, extra, row_mean = self.labels[rows], self.extra[rows], self.row_mean[rows]
        member = (labels[..., None] == np.arange(len(self.counts))).astype(float)  # groups × size × labels
        counts = self.counts - member.sum(axis=1, keepdims=True)  # groups × 1 × labels
        pull = member / np.maximum(counts, 1)  # how far each residual moves its mean as it leaves

        residual_mean = row_mean - self.mean_mean[labels]
        row_residual = products + extra @ extra.mT - row_mean @ member.mT
        residual_residual = row_residual - member @ residual_mean.mT
        residual_moved = residual_mean - residual_residual @ pull  # with the means of the remaining rows
        row_moved = row_mean - row_residual @ pull
        moved_moved = self.mean_mean.diagonal() - (pull * (residual_mean + residual_moved)).sum(axis=1, keepdims=True)

        leverage = residual_residual + (member * (counts > 0) / self.counts) @ member.mT
        inverse = np.linalg.inv((1 + NUDGE) * np.eye(rows.shape[1]) - leverage)
        correction = inverse @ residual_moved
        row_moved += row_residual @ correction
        moved_moved += (residual_moved * correction).sum(axis=1, keepdims=True)
        return _best_label(row_moved - moved_moved / 2, counts), np.abs(inverse).max(axis=(1, 2)) > 1 / NEGLIGIBLE

    def _by_fitting_again(self, group: Codes) -> Codes:
        from sklearn.discriminant_analysis import LinearDiscriminantAnalysis  # slow to import, and seldom needed

        vectors = self.whitened.original.astype(np.float64)
        others, labels = np.delete(vectors, group, axis=0), np.delete(self.labels, group)
        if all(np.ptp(others[labels == label], axis=0).max() == 0 for label in np.unique(labels)):
            raise InputError(TOO_ALIKE)
        predicted: Codes = LinearDiscriminantAnalysis().fit(others, labels).predict(vectors[group])
        return predicted


def _best_label(closeness: Floats, counts: NDArray[np.number]) -> Codes:
    with np.errstate(divide="ignore"):  # a label with no rows left is never predicted
        best: Codes = (counts.sum(axis=-1, keepdims=True) * closeness + np.log(counts)).argmax(axis=-1)
    return best
