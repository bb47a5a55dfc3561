"""Flat views of many-dimensional vectors. Both are linear: shadows on a plane, with nothing bent or torn."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.errors import InputError
from morphviz.measures.meaning import Space, group_sums

NEGLIGIBLE = 1e-5  # of the largest variance; single precision cannot tell less from none
FORMS_PER_DIMENSION = 10  # with fewer, fitted axes would part even random groups


@dataclass(frozen=True)
class Projection:
    points: NDArray[np.float32]  # rows × 2
    fitted_axes: int  # how many of the two, from the first, were chosen to part the groups
    variance_shown: float  # the share of the vectors' variance that lies in the plane


class Projector:
    """Holds the vectors' covariance, which every view of them starts from."""

    def __init__(self, space: Space) -> None:
        self.vectors = space.vectors
        forms, dimensions = space.rows["form"].nunique(), space.vectors.shape[1]
        if forms < 3 or dimensions < 2:
            raise InputError("A map needs at least three different vectors, of at least two numbers each.")
        self.can_fit = forms >= FORMS_PER_DIMENSION * dimensions
        self.mean = self.vectors.mean(axis=0, dtype=np.float64)
        centred = self.vectors - self.mean.astype(np.float32)
        self.covariance = (centred.T @ centred).astype(np.float64) / len(centred)
        variances, directions = np.linalg.eigh(self.covariance)
        self.variances, self.directions = variances[::-1], directions[:, ::-1]
        if self.variances[0] <= 0:
            raise InputError("A map needs vectors that differ, and these are all the same.")

    def principal(self) -> Projection:
        """The first two principal components: the plane in which the vectors spread most."""
        return self._onto(self.directions[:, :2], fitted_axes=0)

    def discriminant(self, groups: pd.Series) -> Projection:
        """Fisher's first two discriminants, each with a variance of 1.

        Two groups have only one. The second axis is then the direction of most spread that is uncorrelated with it.
        """
        codes, names = pd.factorize(groups)
        kept = self.variances > NEGLIGIBLE * self.variances[0]
        if len(names) < 2 or kept.sum() < 2:
            return self.principal()
        whitening = self.directions[:, kept] / np.sqrt(self.variances[kept])
        sizes = np.bincount(codes)[:, None]
        means = group_sums(self.vectors, codes, len(names)) / sizes - self.mean
        axes = whitening @ np.linalg.svd(np.sqrt(sizes) * means @ whitening, full_matrices=False).Vh[:2].T
        if len(names) == 2:
            explained = self.covariance @ axes[:, 0]
            variances, directions = np.linalg.eigh(self.covariance - np.outer(explained, explained))
            widest = directions[:, -1]
            axes[:, 1] = (widest - axes[:, 0] * (explained @ widest)) / np.sqrt(variances[-1])
        return self._onto(axes, fitted_axes=min(2, len(names) - 1))

    def _onto(self, axes: NDArray[np.float64], fitted_axes: int) -> Projection:
        # An axis's sign is arbitrary; fixing it gives every computer the same picture.
        axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), [0, 1]])
        points = self.vectors @ axes.astype(np.float32) - (self.mean @ axes).astype(np.float32)
        plane = np.linalg.qr(axes).Q
        shown = np.trace(plane.T @ self.covariance @ plane) / np.trace(self.covariance)
        return Projection(points, fitted_axes, float(shown))


def share_nearest_own_centre(points: NDArray[np.float32], groups: pd.Series) -> float:
    """How well a picture parts the groups: the share of its points that lie nearest to their own group's mean."""
    codes, names = pd.factorize(groups)
    centres = group_sums(points, codes, len(names)) / np.bincount(codes)[:, None]
    return float((((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1) == codes).mean())
