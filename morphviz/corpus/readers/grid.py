"""Finds the table among the rows of a file: below any title, without the empty rows and columns."""

from collections.abc import Iterable
from itertools import islice

import pandas as pd

from morphviz.corpus.readers import unimorph
from morphviz.corpus.readers.columns import cell_columns, recognise, recognised_names
from morphviz.corpus.readers.header import below_header
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.limits import check_cells, check_rows
from morphviz.corpus.readers.parts_of_speech import count_parts_of_speech
from morphviz.corpus.readers.sheet import Sheet
from morphviz.errors import InputError

Row = tuple[int, list[str]]  # a line number and its fields

TOP_ROWS = 50  # the header is among them
ROWS_AT_ONCE = 20_000  # Python's own strings take ten times the room of a DataFrame's


def grid_of(name: str, rows: Iterable[Row]) -> pd.DataFrame:
    """The rows and columns that hold anything, indexed by line number."""
    filled = (row for row in rows if any(row[1]))
    parts, height, width = [], 0, 0
    while part := dict(islice(filled, ROWS_AT_ONCE)):
        height, width = height + len(part), max(width, *map(len, part.values()))
        check_rows(name, height - TOP_ROWS)
        check_cells(name, height, width)
        padded = [row if len(row) == width else row + [""] * (width - len(row)) for row in part.values()]
        parts.append(pd.DataFrame(padded, index=list(part), dtype="str"))
    grid = pd.concat(parts).fillna("").apply(lambda texts: texts.str.strip()) if parts else pd.DataFrame()
    used = grid != ""
    if not used.any(axis=None):
        raise InputError(f"{name} is empty.")
    return pd.DataFrame(grid.loc[used.any(axis=1), used.any(axis=0)]).rename_axis("line")


def sheet_of(name: str, format: str, grid: pd.DataFrame, is_text: bool) -> Sheet:
    left_out = LeftOut()
    grid = left_out.drop(grid, _are_comments(grid), "a comment")
    grid = grid.loc[:, (grid != "").any()]
    top: list[list[str]] = grid.head(TOP_ROWS).to_numpy().tolist()
    if not top:
        raise InputError(f"{name} has nothing but comments.")
    has_header = any(recognised_names(row, cells=False) > 1 for row in top)
    if not has_header and (names := unimorph.column_names(grid, top)):
        format, table = "UniMorph", grid.set_axis(names, axis=1)
    else:
        table = below_header(name, grid, top, is_text, left_out)
    if table.empty:
        raise InputError(f"{name} has no rows below its header.")
    return described(name, format, table, left_out)


def described(name: str, format: str, table: pd.DataFrame, left_out: LeftOut) -> Sheet:
    """The table with what can be recognised in it."""
    columns = recognise(table)
    wide = cell_columns(table, columns)
    return Sheet(name, format, table, columns, wide, count_parts_of_speech(table, columns), left_out.table())


def _are_comments(grid: pd.DataFrame) -> "pd.Series[bool]":
    """Some programs put # before the header too."""
    marked = grid.iloc[:, 0].str.match(r"#\s")
    headers = [line for line, row in grid[marked].head(TOP_ROWS).iterrows() if recognised_names(row, cells=False) > 2]
    return marked & ~grid.index.isin(headers)
