"""Finds the table among the rows of a file: below any title, without the empty rows and columns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

import pandas as pd

from morphviz.corpus.readers import unimorph
from morphviz.corpus.readers.columns import cell_columns, recognise, recognised_names
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.limits import check_cells, check_rows
from morphviz.corpus.readers.parts_of_speech import count_parts_of_speech
from morphviz.corpus.readers.sheet import Sheet
from morphviz.errors import InputError

Row = tuple[int, Sequence[str]]  # a line number and its fields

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
        parts.append(pd.DataFrame(list(part.values()), index=list(part), dtype="str"))
    grid = pd.concat(parts).fillna("").apply(lambda texts: texts.str.strip()) if parts else pd.DataFrame()
    used = grid != ""
    if not used.any(axis=None):
        raise InputError(f"{name} is empty.")
    return grid.loc[used.any(axis=1), used.any(axis=0)].rename_axis("line")


def sheet_of(name: str, format: str, grid: pd.DataFrame) -> Sheet:
    left_out = LeftOut()
    top: list[list[str]] = grid.head(TOP_ROWS).to_numpy().tolist()
    has_header = any(recognised_names(row, cells=False) > 1 for row in top)
    if not has_header and (names := unimorph.column_names(top)):
        format, table = "UniMorph", grid.set_axis(names, axis=1)
    else:
        table = _below_header(name, grid, _header_row(top), left_out)
    is_comment = table.iloc[:, 0].str.match(r"#(\s|$)")
    table = left_out.drop(table, is_comment, "a comment")
    if table.empty:
        raise InputError(f"{name} has a header and no rows.")
    return described(name, format, table, left_out)


def described(name: str, format: str, table: pd.DataFrame, left_out: LeftOut) -> Sheet:
    """The table with what can be recognised in it."""
    columns = recognise(table)
    wide = cell_columns(table, columns)
    return Sheet(name, format, table, columns, wide, count_parts_of_speech(table, columns), left_out.table())


def _header_row(top: list[list[str]]) -> int:
    """The row with the most known names; failing that, the first that is as full as most."""
    known = [recognised_names(row, cells=False) for row in top]
    if max(known) < 2:
        known = [recognised_names(row, cells=True) for row in top]
    filled = [sum(map(bool, row)) for row in top]
    usual = Counter(filled).most_common(1)[0][0]
    first_full = next(place for place, count in enumerate(filled) if count >= max(usual - 1, min(usual, 2)))
    best = known.index(max(known))
    return best if known[best] > 1 else first_full


def _below_header(name: str, grid: pd.DataFrame, place: int, left_out: LeftOut) -> pd.DataFrame:
    header: list[str] = grid.iloc[place].tolist()
    left_out.add("above the header", grid.index[:place])
    body = grid.iloc[place + 1 :]
    body = left_out.drop(body, (body == header).all(axis=1), "repeats the header")

    # A separator inside a field shifts the rest of its row, which then spills past the last named column.
    named = max(place for place, text in enumerate(header) if text) + 1
    spills = (body.iloc[:, named:] != "").any(axis=1) & ~body.iloc[:, 0].str.startswith("#")
    if 0 < spills.sum() < len(body):
        raise InputError(
            f"Line {spills.idxmax()} of {name} has more fields than the header's {named}. "
            "Give every column a name, and put quotation marks around a field that holds the separator."
        )

    names, seen = [], Counter[str]()
    for number, text in enumerate(header, 1):
        seen[text] += 1
        names.append(f"column {number}" if not text else text if seen[text] == 1 else f"{text} ({seen[text]})")
    return body.set_axis(names, axis=1)
