"""Tables as files in which text stays text: a spreadsheet runs neither `=1+1` nor the suffix `-ima`."""

import io

import pandas as pd

from morphviz.errors import InputError

# A spreadsheet takes text that starts so for a formula. Leading apostrophes are included, so that reading can undo it.
LIKE_A_FORMULA = r"'*[=+\-@\t\r]"
EXCEL_ROWS = 1_048_575


def to_csv(table: pd.DataFrame, byte_order_mark: bool = True) -> bytes:
    """UTF-8, with an apostrophe before text like a formula. Excel needs the byte order mark to see that it is UTF-8."""

    def guarded(texts: "pd.Series[str]") -> "pd.Series[str]":
        return texts.mask(texts.str.match(LIKE_A_FORMULA, na=False), "'" + texts)

    texts = table.select_dtypes(exclude=["number", "bool"])
    safe = table.copy()
    for name in texts:
        safe[name] = guarded(texts[name].astype("str"))
    header = guarded(pd.Series(table.columns, dtype="str")).tolist()
    return safe.to_csv(index=False, header=header, lineterminator="\n").encode(
        "utf-8-sig" if byte_order_mark else "utf-8"
    )


def to_xlsx(table: pd.DataFrame) -> bytes:
    if len(table) > EXCEL_ROWS:
        raise InputError(f"An Excel sheet holds {EXCEL_ROWS:,} rows, and this table has {len(table):,}. Use CSV.")
    file = io.BytesIO()
    options = {"strings_to_formulas": False, "strings_to_urls": False}
    table.to_excel(file, index=False, engine="xlsxwriter", engine_kwargs={"options": options})
    return file.getvalue()
