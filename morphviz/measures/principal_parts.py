"""The few cells from which most of the rest of a paradigm can be told."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.measures.paradigms import MOST_CELLS
from morphviz.measures.predictability import MISSING, enough_nouns, exponents, noun_weights

MOST_PARTS = 6
SETS_KEPT = MOST_CELLS  # at each size, so that every pair is tried


@dataclass(frozen=True)
class PrincipalParts:
    """`best` has a row for each number of known cells, from none: the best `cells` found, and the share of nouns that
    are then `right` in all the `cells` here. It rests on the `nouns` that have all of these."""

    best: pd.DataFrame
    cells: list[str]
    nouns: int


@per_corpus
def principal_parts(corpus: Corpus, gender: str | None = None, most_cells: int = MOST_CELLS) -> PrincipalParts:
    """A noun is guessed to inflect in the commonest way among those that share its exponents in the known cells."""
    marks = _complete(exponents(corpus, most_cells).loc[noun_weights(corpus, gender).index])
    cells = marks.columns.tolist()
    if len(cells) < 2:
        return PrincipalParts(pd.DataFrame(columns=["cells", "right"]), [], 0)
    patterns, counts = np.unique(marks.to_numpy(), axis=0, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    patterns, counts = patterns[order], counts[order]

    # For each set of cells, the group of each pattern: those in one group look alike in these cells.
    groups: dict[tuple[int, ...], NDArray[np.intp]] = {(): np.zeros(len(counts), dtype=np.intp)}
    best: list[tuple[tuple[int, ...], int]] = [((), counts[0])]
    base = patterns.max() + 1
    while best[-1][1] < len(marks) and len(best) <= MOST_PARTS:
        tried = {}
        for known, group in groups.items():
            for cell in range(len(cells)):
                if cell not in known and (larger := tuple(sorted((*known, cell)))) not in tried:
                    _, commonest, finer = np.unique(group * base + patterns[:, cell], True, True)
                    tried[larger] = (counts[commonest].sum(), finer)
        kept = sorted(tried, key=lambda known: (-tried[known][0], known))[:SETS_KEPT]
        groups = {known: tried[known][1] for known in kept}
        best.append((kept[0], tried[kept[0]][0]))
    rows = [([cells[cell] for cell in known], right / len(marks)) for known, right in best]
    return PrincipalParts(pd.DataFrame(rows, columns=["cells", "right"]), cells, len(marks))


def _complete(marks: pd.DataFrame) -> pd.DataFrame:
    """As many of the best filled cells as enough nouns have together, and those nouns."""
    filled = marks != MISSING
    cells, has_all = set(), pd.Series(True, index=marks.index)
    for cell in filled.sum().sort_values(ascending=False, kind="stable").index:
        if (has_all & filled[cell]).sum() >= enough_nouns(len(marks)):
            cells.add(cell)
            has_all &= filled[cell]
    return marks.loc[has_all, [cell for cell in marks if cell in cells]]
