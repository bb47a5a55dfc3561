"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from morphviz.corpus.readers.columns import recognised_names
from morphviz.corpus.readers.grid import TOP_ROWS, Row, grid_of, sheet_of
from morphviz.corpus.readers.limits import check_cells
from morphviz.corpus.readers.sheet import Sheet
from morphviz.errors import InputError

_EXTENT = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')


def read(name: str, content: bytes) -> Sheet:
    """The visible sheet with the most known column names, or the first of several such."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        titles = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        filled = [sheet for sheet in map(workbook.get_sheet_by_name, titles) if sheet.start is not None]
    except CalamineError as error:
        raise InputError(f"{name} cannot be read as a workbook: {error}.") from error
    if not filled:
        raise InputError(f"{name} is empty.")
    chosen = max(filled, key=_known_names)
    notes = (f"Of the {len(filled)} sheets of {name}, only {chosen.name!r} was read.",) if len(filled) > 1 else ()
    return replace(sheet_of(name, "Excel", grid_of(name, _rows(chosen))), notes=notes, decimal_mark=".")


def check_extent(name: str, archive: zipfile.ZipFile) -> None:
    """calamine makes room for every cell up to the last, so one stray cell in a far corner can take all memory."""
    for member in archive.namelist():
        if member.startswith("xl/worksheets/"):
            with archive.open(member) as file:
                extent = _EXTENT.search(file.read(4096))
            if extent:
                columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(extent[1])))
                check_cells(name, int(extent[2]), columns)


def _known_names(sheet: CalamineSheet) -> int:
    return max(recognised_names(fields, cells=False) for _, fields in islice(_rows(sheet), TOP_ROWS))


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    for line, values in enumerate(sheet.iter_rows(), 1):
        yield line, [str(value).removesuffix(".0") if isinstance(value, float) else str(value) for value in values]
