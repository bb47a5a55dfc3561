"""Probes: how often a linear classifier can tell a form's class, case or number from its vector alone."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields

import numpy as np
import pandas as pd

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.errors import InputError
from morphviz.measures.discriminant import LARGEST_UPDATE, Codes, Discriminant, Whitened
from morphviz.measures.meaning import Space, shift_space, word_space

CASE_AND_NUMBER = "case and number"
NO_CLASSES = "Telling the class needs forms with vectors in at least two classes."


@dataclass(frozen=True)
class Probe:
    """The last four are shares of the rows that get the right label."""

    labels: int
    nouns: int
    rows: int
    baseline: float  # always giving the commonest label
    by_lemma: float  # fitted without any form of the row's noun
    by_form: float  # fitted without the row's spelling
    fitted: float  # fitted to all rows, the row itself among them


class Prober:
    """Probes one set of vectors for any number of labellings, which share most of the work."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.forms, self.families = pd.factorize(space.rows["form"])[0], noun_families(space.rows)
        self.spare_forms = len(np.unique(self.forms)) - space.vectors.shape[1]
        if self.spare_forms <= 0:
            raise self._too_few()
        self.whitened = Whitened(space.vectors)
        self.by_form, self.by_lemma = self.whitened.batches(self.forms), self.whitened.batches(self.families)

    def probe(self, labels: pd.Series) -> Probe:
        codes, names = pd.factorize(labels)
        # Whichever noun is left out, enough forms must remain to estimate a covariance.
        largest_family = np.bincount(self.families[np.unique(self.forms, return_index=True)[1]]).max()
        if self.spare_forms < len(names) + largest_family:
            raise self._too_few()
        discriminant = Discriminant(self.whitened, codes)
        return Probe(
            labels=len(names),
            nouns=self.space.rows["lemma"].nunique(),
            rows=len(codes),
            baseline=float(np.bincount(codes).max() / len(codes)),
            by_lemma=float((discriminant.predict_left_out(self.by_lemma) == codes).mean()),
            by_form=float((discriminant.predict_left_out(self.by_form) == codes).mean()),
            fitted=float((discriminant.predict() == codes).mean()),
        )

    def _too_few(self) -> InputError:
        count, dimensions = len(np.unique(self.forms)), self.space.vectors.shape[1]
        return InputError(
            f"A probe needs well over {dimensions:,} different vectors, since each has {dimensions:,} numbers, "
            f"and from several nouns; there are {count:,}."
        )


def noun_families(rows: pd.DataFrame) -> Codes:
    """A code for each row's noun. Nouns that share a spelling share a vector, so they get one code."""
    lemmas, forms = pd.factorize(rows["lemma"])[0], pd.factorize(rows["form"])[0]
    families, before = lemmas, None
    while before is None or (families != before).any():
        before = families
        for shared in (forms, lemmas):
            lowest = np.full(len(rows), len(rows))
            np.minimum.at(lowest, shared, families)
            families = lowest[shared]
    return families


def labels_of(space: Space, target: str) -> pd.Series:
    """Each row's value of a feature, or of `CASE_AND_NUMBER`; "" where it is unknown."""
    rows = space.rows
    if target == CASE_AND_NUMBER:
        return (rows["case"] + "." + rows["number"]).where((rows["case"] != "") & (rows["number"] != ""), "")
    return rows[target]


def probe_targets(space: Space) -> list[str]:
    targets = [feature for feature in ("class", "case", "number") if space.varies_in(feature)]
    return [*targets, CASE_AND_NUMBER] if {"case", "number"} <= set(targets) else targets


def probe_work(space: Space) -> float:
    """Roughly how many multiplications its probes take, to tell a long wait beforehand."""
    count, dimensions = space.vectors.shape
    width = dimensions + len(space.commonest("class"))
    family_sizes = np.minimum(np.bincount(noun_families(space.rows)), LARGEST_UPDATE)
    return float(count * width**2 + 10 * (family_sizes**2.0).sum() * width)


@per_corpus
def probes(corpus: Corpus, shifts: bool = False) -> dict[str, Probe | str]:
    """For each thing that varies among the word vectors or the plural shifts, its probe, or why there is none."""
    space = shift_space(corpus) if shifts else word_space(corpus)
    results: dict[str, Probe | str] = {}
    prober, probed = None, np.zeros(0, dtype=bool)
    for target in probe_targets(space):
        labels = labels_of(space, target)
        known = (labels != "").to_numpy()
        try:
            if prober is None or not np.array_equal(known, probed):
                prober, probed = Prober(space.part(known)), known
            results[target] = prober.probe(labels[known])
        except InputError as error:
            results[target] = str(error)
    return results


@per_corpus
def class_probes_by_cell(corpus: Corpus) -> dict[str, Probe | str]:
    """For each cell, a probe for class among its forms alone, or why there is none."""
    results: dict[str, Probe | str] = {}
    for cell, space in _cells(word_space(corpus)):
        try:
            results[cell] = Prober(space).probe(space.rows["class"]) if space.varies_in("class") else NO_CLASSES
        except InputError as error:
            results[cell] = str(error)
    return results


def probe_table(results: dict[str, Probe | str]) -> pd.DataFrame:
    """A row for each probe that could be fitted, and a column for each of its fields."""
    fitted = {name: asdict(probe) for name, probe in results.items() if isinstance(probe, Probe)}
    return pd.DataFrame(list(fitted.values()), index=list(fitted), columns=[field.name for field in fields(Probe)])


def _cells(space: Space) -> Iterator[tuple[str, Space]]:
    """As in the paper, a cell is a case and a number, with or without a possessive or a clitic."""
    cells = labels_of(space, CASE_AND_NUMBER)
    codes, names = pd.factorize(cells.where(cells != "", space.rows["cell"]))
    classed = (space.rows["class"] != "").to_numpy()
    return ((str(name), space.part(classed & (codes == code))) for code, name in enumerate(names))
