"""UniMorph: a table of lemma, form and tags, without a header."""

import pandas as pd

from morphviz.corpus.readers.tags import is_cell, part_of_speech_in


def column_names(grid: pd.DataFrame, top: list[list[str]]) -> list[str]:
    """Empty if the rows are not UniMorph's. Some shared tasks have the three columns in another order.

    >>> rows = [["mato", "N;GEN;SG", "madon"]]
    >>> column_names(pd.DataFrame(rows), rows)
    ['lemma', 'tags', 'form']
    """
    full = [row for row in top if len(row) > 2 and all(row[:3])]
    for place in (2, 1, 0):
        tagged = [is_cell(row[place]) or (";" in row[place] and bool(part_of_speech_in(row[place]))) for row in full]
        # A first row without tags is a header, in words that are not known here.
        if full and tagged[0] and 2 * sum(tagged) > len(full):
            first, second = (grid.iloc[:, other].nunique() for other in range(3) if other != place)
            names = ["form", "lemma"] if first > 1.1 * second else ["lemma", "form"]  # it is lemmas that repeat
            names.insert(place, "tags")
            if all(len(row) == 4 and row[3].isdecimal() for row in full):
                return [*names, "frequency"]
            return names + [f"column {number}" for number in range(4, len(top[0]) + 1)]
    return []
