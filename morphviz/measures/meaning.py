"""Word vectors: the forms that have one, their nearest neighbours, and the shifts from singular to plural."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.errors import InputError
from morphviz.languages.base import OTHER

FEATURES = ("case", "number", "class")


@dataclass(frozen=True, eq=False)
class Space:
    """Vectors, and a row about each: `lemma`, `form`, `cell`, `offensive` and `FEATURES` ("" where unknown).

    Rows with the same `form` have the same vector.
    """

    rows: pd.DataFrame
    vectors: NDArray[np.float32]

    def varies_in(self, feature: str) -> bool:
        return len(self.commonest(feature)) > 1

    def commonest(self, feature: str) -> list[str]:
        """The feature's known values, the one with most rows first."""
        return [str(value) for value in self.rows[feature].value_counts().index if value]

    def part(self, kept: NDArray[np.bool_]) -> "Space":
        return self if kept.all() else Space(self.rows[kept].reset_index(drop=True), self.vectors[kept])

    @cached_property
    def lengths(self) -> NDArray[np.float32]:
        lengths: NDArray[np.float32] = np.sqrt(np.einsum("ij,ij->i", self.vectors, self.vectors))
        return lengths


@per_corpus
def word_space(corpus: Corpus) -> Space:
    """The attested forms that have a vector. One of zeros has no direction, and counts as missing."""
    if corpus.vectors is None:
        raise InputError("This corpus has no word vectors.")
    rows = corpus.attested.reindex(columns=["lemma", "form", "cell", "case", "number"], fill_value="")
    rows = rows.join(corpus.lemmas[["class", "offensive"]], on="lemma").reset_index(drop=True)
    rows["class"] = rows["class"].replace(OTHER, "")
    # A spelling offends whichever noun it is filed under.
    rows["offensive"] = rows["form"].isin(rows.loc[rows["offensive"], "form"])
    space = Space(rows, corpus.vectors)
    return space.part(np.isfinite(space.lengths) & (space.lengths > 0))


@per_corpus
def shift_space(corpus: Corpus) -> Space:
    """Plural minus singular, for the cells of a noun that differ in number alone. `cell` is the plural's.

    A cell's first form stands for it. A pair with one spelling has no shift, and is left out.
    """
    words = word_space(corpus)
    rows = words.rows.assign(row=words.rows.index).drop_duplicates(["lemma", "cell"])
    cells = rows.drop_duplicates("cell")[["cell", "number", "case"]].itertuples(index=False)
    rows["rest"] = rows["cell"].map({cell: _without_number(cell, number, case) for cell, number, case in cells})
    singular, plural = (rows[rows["number"] == number].drop_duplicates(["lemma", "rest"]) for number in ("sg", "pl"))
    pairs = plural.merge(singular, on=["lemma", "rest"], suffixes=("", "_sg"))
    pairs = pairs[pairs["form"] != pairs["form_sg"]].reset_index(drop=True)
    pairs["form"] = pairs["form_sg"] + " → " + pairs["form"]
    pairs["offensive"] |= pairs["offensive_sg"]
    shifts = words.vectors[pairs["row"].to_numpy()] - words.vectors[pairs["row_sg"].to_numpy()]
    space = Space(pairs[words.rows.columns], shifts)
    return space.part(space.lengths > 0)


def _without_number(cell: str, number: str, case: str) -> str:
    values = cell.split(".")
    return ".".join(value for value in values if value != number) if number in values else case


def nearest(space: Space, row: int, count: int = 10, other_nouns: bool = False) -> pd.DataFrame:
    """The rows most like this one, with their `cosine`: each spelling once, never its own, and none that offends.

    With `other_nouns`, each noun comes once, and no spelling of the row's own noun does.
    """
    rows = space.rows
    cosines = space.vectors @ space.vectors[row] / (space.lengths * space.lengths[row])
    own = rows["lemma"] == rows.at[row, "lemma"] if other_nouns else rows.index == row
    allowed = rows.assign(cosine=cosines)[~rows["offensive"] & ~rows["form"].isin(rows.loc[own, "form"])]
    ranked = allowed.sort_values("cosine", ascending=False, kind="stable").drop_duplicates("form")
    return (ranked.drop_duplicates("lemma") if other_nouns else ranked).head(count)


def mean_cosines(space: Space, feature: str) -> tuple[float, float]:
    """The mean cosine of all pairs that share the feature's value, and of all that differ in it; NaN without any."""
    known = space.part((space.rows[feature] != "").to_numpy())
    codes, values = pd.factorize(known.rows[feature])
    # The cosines of all pairs add up to the squared length of the sum of the unit vectors.
    sums = group_sums(known.vectors / known.lengths[:, None], codes, len(values))
    sizes, count = np.bincount(codes), len(codes)
    within, everywhere = (sums**2).sum(), (sums.sum(axis=0) ** 2).sum()
    pairs_within, pairs_across = (sizes**2).sum() - count, count**2 - (sizes**2).sum()
    return (
        float((within - count) / pairs_within) if pairs_within else np.nan,
        float((everywhere - within) / pairs_across) if pairs_across else np.nan,
    )


def group_sums(vectors: NDArray[np.floating], codes: NDArray[np.intp], groups: int) -> NDArray[np.float64]:
    """A row for each code from 0 to `groups` - 1: the sum of the vectors that have it."""
    sums = np.zeros((groups, vectors.shape[1]))
    for code in range(groups):
        sums[code] = vectors[codes == code].sum(axis=0, dtype=np.float64)
    return sums
