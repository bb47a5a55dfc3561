"""A file as a table of text, before anything is made of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from morphviz.corpus.readers.left_out import LeftOut


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    format: str
    table: pd.DataFrame  # text as found, indexed by line number
    columns: Mapping[str, str]  # the column that was recognised for each role
    cell_columns: tuple[str, ...] = ()  # of a wide table, which has no form column
    parts_of_speech: Mapping[str, int] = field(default_factory=dict)  # rows of each, the commonest first
    left_out: pd.DataFrame = field(default_factory=lambda: LeftOut().table())
    notes: tuple[str, ...] = ()  # choices made in reading, which the user may want to check
    rows_are_tokens: bool = False  # as in a treebank, where counting the rows gives the frequencies
    encoding: str = ""  # of a text file
    decimal_mark: str = ""  # if the format settles it


def mapped(texts: "pd.Series[str]", function: Callable[[str], Any]) -> "pd.Series[Any]":
    """Like `Series.map`, with one call for each distinct text."""
    codes, distinct = pd.factorize(texts)
    results = pd.Series([function(text) for text in distinct.tolist()], dtype=None if len(texts) else "str")
    return results.take(codes).set_axis(texts.index)
