"""CSV, TSV and the like."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pandas as pd

from morphviz.corpus.readers.columns import recognised_names
from morphviz.corpus.readers.grid import TOP_ROWS, Row, grid_of, sheet_of
from morphviz.corpus.readers.sheet import Sheet
from morphviz.corpus.readers.text import decode
from morphviz.corpus.writers import LIKE_A_FORMULA
from morphviz.errors import InputError

SEPARATORS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "CSV"}


def read(name: str, content: bytes) -> Sheet:
    text, notes = decode(name, content)
    separator = max(SEPARATORS, key=lambda separator: _fit(text[:200_000], separator))
    try:
        grid = grid_of(name, _rows(name, text, separator, quoted=True))
    except QuoteError:
        if separator != "\t":
            raise
        grid = grid_of(name, _rows(name, text, separator, quoted=False))  # in most TSV a quote is a letter
    sheet = sheet_of(name, SEPARATORS[separator], grid.apply(_without_guard))
    return replace(sheet, notes=notes + sheet.notes)


class QuoteError(InputError):
    pass


def _rows(name: str, text: str, separator: str, quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for fields in reader:
            yield line, fields
            line = reader.line_num + 1
    except csv.Error as error:
        raise QuoteError(f"Line {line} of {name} has a quotation mark without its pair, or text after one.") from error


def _fit(start: str, separator: str) -> tuple[int, bool]:
    """How many column names the separator brings out, and whether it divides most rows alike."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(filter(any, csv.reader(io.StringIO(start, newline=None), delimiter=separator)), TOP_ROWS))
    divided = [row for row in rows if len(row) > 1]
    alike = max(Counter(map(len, divided)).values(), default=0)
    names = max((recognised_names(row, cells=False) for row in divided), default=0)
    return names if names > 1 else 0, 2 * alike >= len(rows)


def _without_guard(texts: "pd.Series[str]") -> "pd.Series[str]":
    """Undoes the apostrophe that `to_csv` puts before text like a formula."""
    guarded = texts.str.match("'" + LIKE_A_FORMULA)
    return texts.mask(guarded, texts.str.slice(1)) if guarded.any() else texts
