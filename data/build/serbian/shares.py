"""Divides each string's frequency among all its readings, by expectation maximisation.

The string `sela` may be a genitive singular, a nominative plural or a verb. Each reading takes a share in proportion
to how common its word is, as the word's other strings show, and to how common its cell is.
"""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from data.build.serbian.apertium import Reading

ROUNDS = 60
# Assumed, since a word list cannot part cells that always look alike, such as dative and locative.
# Percentages of nom, gen, dat, acc, voc, ins and loc.
_CASE_PERCENTAGES = {
    ("thing", "sg"): (28, 26, 3, 22, 0.3, 7, 14),
    ("thing", "pl"): (25, 35, 4, 21, 0.2, 7, 8),
    ("being", "sg"): (58, 18, 5, 10, 1, 7, 1),
    ("being", "pl"): (42, 31, 7, 12, 0.5, 6, 1.5),
}
_CASE_SHARES = {
    (kind, f"{case}.{number}"): percentage / 100
    for (kind, number), percentages in _CASE_PERCENTAGES.items()
    for case, percentage in zip(("nom", "gen", "dat", "acc", "voc", "ins", "loc"), percentages, strict=True)
}
_SINGULAR_SHARE = 0.75
_PULL_TO_USUAL_NUMBER = 0.3  # how far a noun's own balance of singular and plural is drawn towards the usual one
_FUNCTION_WORD_SHARE = 0.99  # what is left for the others where a string is also a pronoun, preposition or adverb
_STARTING_WEIGHT = 0.05  # of a reading that is no noun: about that of an average cell


def estimate(
    nouns: pd.DataFrame, others: Iterable[Reading], function_words: set[str], frequencies: Mapping[str, float]
) -> NDArray[np.float64]:
    """The share of its `string` for each row of `nouns`, which also has `word`, `cell` and `animacy`."""
    rivals = pd.DataFrame(list(others))
    strings = pd.concat([nouns["string"], rivals["string"]])
    frequency = strings.map(frequencies).to_numpy(dtype=float)
    string = pd.factorize(strings)[0]
    available = np.where(strings.isin(function_words), 1 - _FUNCTION_WORD_SHARE, 1)

    noun_model, rival_model = _NounModel(nouns), _RivalModel(rivals)
    weight = np.concatenate([noun_model.case_share * noun_model.usual_number, np.full(len(rivals), _STARTING_WEIGHT)])
    for _ in range(ROUNDS):
        share = available * weight / _total(weight, string)
        noun_counts, rival_counts = np.split(share * frequency, [len(nouns)])
        weight = np.concatenate([noun_model.expected(noun_counts), rival_model.expected(rival_counts)]) + 1e-12
    return np.asarray(share[: len(nouns)])


class _NounModel:
    def __init__(self, nouns: pd.DataFrame) -> None:
        singular = nouns["cell"].str.endswith("sg").to_numpy()
        kinds = np.where(nouns["animacy"] == "animate", "being", "thing")
        self.word = pd.factorize(nouns["word"])[0]
        self.word_and_number = 2 * self.word + singular
        self.case_share = np.array([_CASE_SHARES[key] for key in zip(kinds, nouns["cell"], strict=True)])
        self.usual_number = np.where(singular, _SINGULAR_SHARE, 1 - _SINGULAR_SHARE)

    def expected(self, counts: NDArray[np.float64]) -> NDArray[np.float64]:
        own, usual = _total(counts, self.word_and_number), _total(counts, self.word) * self.usual_number
        return np.asarray(self.case_share * (own + _PULL_TO_USUAL_NUMBER * (usual - own)))


class _RivalModel:
    """Verbs, adjectives and names, whose cells' shares are learned."""

    def __init__(self, rivals: pd.DataFrame) -> None:
        self.word = pd.factorize(rivals["lemma"] + " " + rivals["word_class"])[0]
        self.cell = pd.factorize(rivals["tags"] + " " + rivals["word_class"])[0]
        self.word_class = pd.factorize(rivals["word_class"])[0]

    def expected(self, counts: NDArray[np.float64]) -> NDArray[np.float64]:
        return _total(counts, self.word) * (_total(counts, self.cell) + 1) / _total(counts, self.word_class)


def _total(values: NDArray[np.float64], groups: NDArray[np.intp]) -> NDArray[np.float64]:
    """For each value, the sum of its group."""
    return np.bincount(groups, values).astype(float)[groups]
