"""What a sample of text is expected to hold: how many different nouns, and how many of them once, twice and so on."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import binom, gammaln, xlogy

from morphviz.corpus import Corpus

Numbers = NDArray[np.float64]

EXPECTED_AT_FLOOR = 0.5  # in a larger sample, many hapaxes would be words that the source does not list
SIZES_OFFERED = 7
CURVE_POINTS = 41
SPECTRUM_LENGTH = 10


@dataclass(frozen=True)
class Sampler:
    """Draws samples, in expectation, from the text behind a corpus's frequencies.

    Exact counts are thinned: each token is kept or not by chance, so the largest sample is the text itself. A list
    with a floor gives only rates, and a noun's count in a sample is then a Poisson variable.
    """

    tokens: float
    floor: float = 0

    @classmethod
    def of(cls, corpus: Corpus) -> "Sampler":
        return cls(corpus.about.tokens, corpus.about.floor)

    @property
    def limit(self) -> int:
        return int(EXPECTED_AT_FLOOR * self.tokens / self.floor if self.floor else self.tokens)

    @property
    def sizes(self) -> list[int]:
        """Round sample sizes up to the limit, the largest last.

        >>> Sampler(tokens=1_800_000_000, floor=142).sizes
        [100000, 200000, 500000, 1000000, 2000000, 5000000, 6000000]
        """
        if self.limit < 1:
            return []
        digits = len(str(self.limit))
        largest = self.limit - self.limit % 10 ** (digits - 1) if self.floor else self.limit
        steps = [step * 10**power for power in range(digits) for step in (1, 2, 5)]
        return [*(step for step in steps if step < largest), largest][-SIZES_OFFERED:]

    def chance(self, frequencies: Numbers, times: int, size: float) -> Numbers:
        """For each noun, the chance that a sample of `size` tokens has it exactly so many times."""
        share = size / self.tokens
        if self.floor:
            expected = frequencies * share
            return np.asarray(np.exp(xlogy(times, expected) - expected - gammaln(times + 1)))
        return np.asarray(binom(frequencies, times) * share**times * (1 - share) ** np.maximum(frequencies - times, 0))


def by_class(nouns: pd.DataFrame) -> dict[str, Numbers]:
    """The frequencies of each class's nouns, without those that have none."""
    frequencies = nouns["frequency"].to_numpy(dtype=float)
    groups = {str(name): frequencies[rows] for name, rows in nouns.groupby("class").indices.items()}
    return {name: group[group > 0] for name, group in groups.items()}


def growth_curves(nouns: pd.DataFrame, sampler: Sampler, size: int, classes: Iterable[str]) -> pd.DataFrame:
    """As a sample grows to `size` tokens, each class's expected `uses` and the different `nouns` among them."""
    frequencies = by_class(nouns)
    sizes = size * np.linspace(0, 1, CURVE_POINTS) ** 3  # close together at first, where the curves bend
    rows = []
    for name in classes:
        distinct, counts = np.unique(frequencies[name], return_counts=True)
        rate = frequencies[name].sum() / sampler.tokens
        rows += [(name, read, rate * read, counts @ (1 - sampler.chance(distinct, 0, read))) for read in sizes]
    return pd.DataFrame(rows, columns=["class", "tokens", "uses", "nouns"])


def spectrum(nouns: pd.DataFrame, sampler: Sampler, size: int, classes: Iterable[str]) -> pd.DataFrame:
    """How many `nouns` of each class occur 1, 2, … `times` or more often, and their `share` of those that occur."""
    frequencies = by_class(nouns)
    labels = [*map(str, range(1, SPECTRUM_LENGTH + 1)), f"over {SPECTRUM_LENGTH}"]
    rows = []
    for name in classes:
        absent, *counts = (sampler.chance(frequencies[name], times, size).sum() for times in range(len(labels)))
        met = len(frequencies[name]) - absent
        counts.append(max(0, met - sum(counts)))
        rows += [(name, times, n, n / met if met else math.nan) for times, n in zip(labels, counts, strict=True)]
    return pd.DataFrame(rows, columns=["class", "times", "nouns", "share"])


def ranks_by_size(nouns: pd.DataFrame, sampler: Sampler, per_use: bool) -> pd.DataFrame:
    """Each class's rank, highest first, in a column a sample size: by V(1), or with `per_use` by P."""
    frequencies = nouns["frequency"].to_numpy(dtype=float)
    chances = pd.DataFrame({size: sampler.chance(frequencies, 1, size) for size in sampler.sizes}, index=nouns.index)
    values = chances.groupby(nouns["class"]).sum()
    if per_use:
        values = values.div(nouns.groupby("class")["frequency"].sum(), axis=0)
    return values.rank(ascending=False)


def count_distribution(chances: Numbers) -> Numbers:
    """The chance that 0, 1, 2, … of some independent events happen: the product of the polynomials 1 − p + px.

    >>> count_distribution(np.array([0.5, 0.5])).round(6).tolist()
    [0.25, 0.5, 0.25]
    """
    padded = np.zeros(1 << max(len(chances) - 1, 0).bit_length())
    padded[: len(chances)] = chances
    factors = np.column_stack([1 - padded, padded])
    while len(factors) > 1:  # in pairs, which takes n log² n steps and not n²
        length = 2 * factors.shape[1]
        transforms = np.fft.rfft(factors, length)
        factors = np.fft.irfft(transforms[::2] * transforms[1::2], length)
    return np.asarray(factors[0, : len(chances) + 1].clip(0))
