"""Gives each row its cell and features, and puts the cells in order."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from morphviz.corpus.corpus import ADD_ONS
from morphviz.corpus.readers.tag_values import FEATURES, MEANINGS, ORDER, PARTS_OF_SPEECH
from morphviz.corpus.readers.tags import UNKNOWN, part_of_speech_in, read_tags, words_of

OF_NOUNS = ("gender", "animacy")
CONSTANT_SHARE = 0.95  # of rows that agree with their lemma: treebanks have slips, and homonyms
UNDERSTOOD_SHARE = 0.75  # of the words in the distinct tags
# A paradigm runs through the values of a later feature before it moves on in an earlier one.
_NESTING = (
    *(UNKNOWN, "degree", "definiteness", "verbform", "voice", "mood", "aspect", "tense", "polarity"),
    *("gender", "number", "person", "case", "animacy", *ADD_ONS),
)


class Cells(NamedTuple):
    rows: pd.DataFrame  # with `cell`, its `rank` in a paradigm, and a column a feature
    cell_features: tuple[str, ...]


def with_cells(rows: pd.DataFrame, renamed: Mapping[str, str], are_nouns: bool) -> Cells:
    """`renamed` has the values that the language knows by another name."""
    named = [feature for feature in FEATURES if feature in rows]
    codes = rows.groupby(["cell", *named], sort=False).ngroup().to_numpy()
    distinct = rows[["cell", *named]].drop_duplicates().reset_index(drop=True)
    written: list[str] = distinct["cell"].tolist()
    n_is_neuter = any({"m", "f"} & set(words_of(text)) and not part_of_speech_in(text) for text in written)
    readings = [
        read_tags(text, dict(zip(named, values, strict=True)), n_is_neuter)
        for text, *values in distinct.to_numpy().tolist()
    ]
    values = pd.DataFrame(readings, columns=list(FEATURES), dtype="str").fillna("").replace(dict(renamed))

    def for_rows(table: pd.DataFrame) -> dict[str, "pd.Series[str]"]:
        return {name: table[name].take(codes).set_axis(rows.index) for name in table.columns}

    are_understood = _are_understood(written, readings, named)
    present = [feature for feature in (FEATURES if are_understood else named) if (values[feature] != "").any()]
    # An export names no part of speech, but it gives an adjective's gender both in a column and in the cell.
    twice = [feature for feature in OF_NOUNS if feature in named and _is_in_cells(values[feature], written)]
    lexical = for_rows(values[[name for name in OF_NOUNS if name in present and are_nouns and name not in twice]])
    of_nouns = [feature for feature, column in lexical.items() if _is_constant(rows["lemma"], column)]
    of_cells = [feature for feature in present if feature not in of_nouns]

    if are_understood:
        names = [".".join(filter(None, cell)) for cell in values[of_cells].to_numpy().tolist()]
        order = _paradigm_order(values, of_cells, names)
    else:
        extra = values[of_cells].to_numpy().tolist()
        names = _as_written([".".join(filter(None, (text, *more))) for text, more in zip(written, extra, strict=True)])
        order, of_cells = list(dict.fromkeys(names)), []
    rank = {name: place for place, name in enumerate(order)}
    table = values[[*of_nouns, *of_cells]].assign(cell=names, rank=[rank[name] for name in names])
    columns = sorted(of_cells, key=lambda feature: feature != "number")  # as in the bundled corpora
    return Cells(rows.drop(columns=named).assign(**for_rows(table)), tuple(columns))


def _are_understood(written: list[str], readings: list[dict[str, str]], named: list[str]) -> bool:
    known = []
    for text, reading in zip(written, readings, strict=True):
        explained = {word for name in named if name in reading for word in words_of(reading[name])}
        words = [word for word in words_of(text) if word not in PARTS_OF_SPEECH]
        known += [True] if "=" in text else [word in MEANINGS or word in explained for word in words]
    # Bare digits may be persons, but more likely they number the cells.
    are_numbered = not named and all(text.isdecimal() for text in written)
    return sum(known) >= UNDERSTOOD_SHARE * len(known) and not are_numbered


def _as_written(texts: list[str]) -> list[str]:
    """UniMorph's tags may come in any order, so the first spelling of each set stands for all."""
    first: dict[frozenset[str], str] = {}
    return [first.setdefault(frozenset(text.split(";")), text) for text in texts]


def _is_in_cells(values: "pd.Series[str]", written: list[str]) -> bool:
    return all(value in text.split(".") for value, text in zip(values, written, strict=True) if value)


def _is_constant(lemmas: "pd.Series[str]", values: "pd.Series[str]") -> bool:
    pairs = pd.DataFrame({"lemma": lemmas, "value": values})[values != ""].value_counts()
    return bool(pairs.groupby("lemma").max().sum() >= CONSTANT_SHARE * pairs.sum())


def _paradigm_order(values: pd.DataFrame, features: list[str], names: list[str]) -> list[str]:
    """Bare forms first, the singular before the plural, and the cases as grammars list them."""
    nesting = [feature for feature in _NESTING if feature in features]

    def place(feature: str, value: str) -> tuple[int, str]:
        order = ["", *ORDER[feature]]
        return order.index(value) if value in order else len(order), value

    keys = [list(map(place, nesting, cell)) for cell in values[nesting].to_numpy().tolist()]
    has_add_on = (values[list(ADD_ONS)] != "").any(axis=1)
    return list(dict.fromkeys(name for *_, name in sorted(zip(has_add_on, keys, names, strict=True))))
