"""How much one cell of a paradigm tells of another, after Ackerman and Malouf (2013)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.languages.generic.alternations import Division, divide
from morphviz.measures.neighbourhoods import genders, ranked_nouns
from morphviz.measures.paradigms import MOST_CELLS, form_table, lemmas_are_forms

MISSING = -1
ENOUGH_NOUNS = 10  # to say anything of a pair of cells


@dataclass(frozen=True)
class CellPairs:
    """Two tables of cells by cells. `values` is missing on the diagonal, and where too few `nouns` have both cells."""

    values: pd.DataFrame
    nouns: pd.DataFrame

    def table(self, *names: str) -> pd.DataFrame:
        """A row a pair that has a value. The three names are for its two cells and the value."""
        pairs = pd.MultiIndex.from_product([self.values.index, self.values.columns], names=names[:2])
        columns = {names[2]: self.values.to_numpy().ravel(), "nouns": self.nouns.to_numpy().ravel()}
        return pd.DataFrame(columns, index=pairs).dropna().reset_index()


@per_corpus
def exponents(corpus: Corpus, most_cells: int = MOST_CELLS) -> pd.DataFrame:
    """Like `form_table`, with a number for what marks each form: all but the letters that its whole paradigm shares.

    A noun of which only one form is known shows no stem, so all its cells are `MISSING`.
    """
    forms, with_lemma = form_table(corpus, most_cells), lemmas_are_forms(corpus)
    numbers: dict[tuple[str, str, str], int] = {}
    rows = []
    for lemma, row in zip(forms.index.tolist(), forms.fillna("").to_numpy().tolist(), strict=True):
        parts = _divide(lemma, row, with_lemma)
        rows.append(
            [numbers.setdefault(parts[form].exponent, len(numbers)) if form in parts else MISSING for form in row]
        )
    return pd.DataFrame(rows, index=forms.index, columns=forms.columns, dtype="int64")


def divisions(corpus: Corpus, lemma: str) -> dict[str, Division]:
    """The noun's forms as `exponents` divides them."""
    return _divide(lemma, form_table(corpus).loc[[lemma]].fillna("").iloc[0].tolist(), lemmas_are_forms(corpus))


@per_corpus
def conditional_entropy(
    corpus: Corpus, gender: str | None = None, classes_equal: bool = False, most_cells: int = MOST_CELLS
) -> CellPairs:
    """H(column | row) in bits, over the nouns that have both cells. Nouns weigh equally, or neighbourhoods do."""
    weights = noun_weights(corpus, gender, classes_equal)
    marks = exponents(corpus, most_cells).loc[weights.index]
    rows, row_of = np.unique(marks.to_numpy(), axis=0, return_inverse=True)
    row_weights, base = np.bincount(row_of, weights), rows.max(initial=0) + 1
    bits = np.full((marks.shape[1],) * 2, np.nan)
    for known, guessed in permutations(range(marks.shape[1]), 2):
        both = (rows[:, known] != MISSING) & (rows[:, guessed] != MISSING)
        if both.any():
            given, weight = rows[both, known], row_weights[both]
            bits[known, guessed] = max(
                0, _entropy(given * base + rows[both, guessed], weight) - _entropy(given, weight)
            )
    return _pairs(bits, marks != MISSING)


@per_corpus
def syncretism(corpus: Corpus, gender: str | None = None, most_cells: int = MOST_CELLS) -> CellPairs:
    """Of the nouns that have both cells, the share that spell them alike."""
    forms = form_table(corpus, most_cells).loc[noun_weights(corpus, gender).index]
    filled = forms.notna()
    codes = pd.factorize(forms.to_numpy().ravel())[0].reshape(forms.shape)
    same = np.array([((codes == column[:, None]) & (codes != MISSING)).sum(axis=0) for column in codes.T])
    return _pairs(same.reshape((forms.shape[1],) * 2) / np.maximum(_nouns_with_both(filled), 1), filled)


def outcomes(
    corpus: Corpus, known: str, guessed: str, gender: str | None = None, classes_equal: bool = False
) -> pd.DataFrame:
    """What lies behind one entropy: a row for each pair of exponents, with its `share` among those of the `known` one
    and an `example`. The known exponents that add most `bits` come first."""
    weights = noun_weights(corpus, gender, classes_equal)
    marks, ranked = exponents(corpus, MOST_CELLS), ranked_nouns(corpus)
    nouns = pd.DataFrame({"known": marks[known], "guessed": marks[guessed], "weight": weights}).loc[ranked.index]
    nouns["example"] = ranked.index.where(~ranked["offensive"])
    nouns = nouns[nouns["weight"].notna() & (nouns["known"] != MISSING) & (nouns["guessed"] != MISSING)]
    pairs = nouns.groupby(["known", "guessed"]).agg(weight=("weight", "sum"), example=("example", "first"))
    pairs["weight"] /= pairs["weight"].sum()
    pairs["share"] = pairs["weight"] / pairs.groupby("known")["weight"].transform("sum")
    pairs["bits"] = (-pairs["weight"] * pairs["share"].map(np.log2)).groupby("known").transform("sum")
    return pairs.reset_index().sort_values(["bits", "weight"], ascending=False, ignore_index=True)


def noun_weights(corpus: Corpus, gender: str | None = None, classes_equal: bool = False) -> "pd.Series[float]":
    """Of the nouns of one gender, or of all."""
    nouns = corpus.lemmas if gender is None else corpus.lemmas[genders(corpus) == gender]
    classes = nouns["neighbourhood"]
    return 1 / classes.map(classes.value_counts()) if classes_equal else pd.Series(1.0, index=nouns.index)


def enough_nouns(available: int) -> int:
    """A small corpus, such as a grammar's table of classes, must do with fewer."""
    return max(2, min(ENOUGH_NOUNS, available // 2))


def _divide(lemma: str, row: Sequence[str], with_lemma: bool) -> dict[str, Division]:
    known = [form for form in row if form]
    if with_lemma and lemma not in known:
        known.append(lemma)
    return divide(list(dict.fromkeys(known))) if len(known) > 1 else {}


def _entropy(values: NDArray[np.int64], weights: NDArray[np.float64]) -> float:
    shares = np.bincount(np.unique(values, return_inverse=True)[1], weights) / weights.sum()
    return float(-(shares * np.log2(shares)).sum())


def _nouns_with_both(filled: pd.DataFrame) -> NDArray[np.int64]:
    ones = filled.to_numpy(dtype=float)
    return np.asarray(ones.T @ ones, dtype=np.int64)


def _pairs(values: NDArray[np.float64], filled: pd.DataFrame) -> CellPairs:
    nouns, cells = _nouns_with_both(filled), filled.columns.tolist()
    shown = (nouns >= enough_nouns(len(filled))) & ~np.eye(len(cells), dtype=bool)
    return CellPairs(pd.DataFrame(np.where(shown, values, np.nan), cells, cells), pd.DataFrame(nouns, cells, cells))
