"""UniMorph: a table of lemma, form and tags, without a header."""

from morphviz.corpus.readers.tags import is_cell, part_of_speech_in


def column_names(top: list[list[str]]) -> list[str]:
    """Empty if the rows are not UniMorph's. Some of the shared tasks put the tags before the form.

    >>> column_names([["mato", "N;GEN;SG", "madon"]])
    ['lemma', 'tags', 'form']
    """
    width = len(top[0])
    if width < 3:
        return []
    full = [row for row in top if all(row[:3])]
    for place, names in ((2, ["lemma", "form", "tags"]), (1, ["lemma", "tags", "form"])):
        tagged = [is_cell(row[place]) or (";" in row[place] and bool(part_of_speech_in(row[place]))) for row in full]
        # A first row without tags is a header, in words that are not known here.
        if full and tagged[0] and 2 * sum(tagged) > len(full):
            further = [f"column {number}" for number in range(4, width + 1)]
            if width == 4 and all(row[3].isdecimal() for row in full):
                further = ["frequency"]
            return names + further
    return []
