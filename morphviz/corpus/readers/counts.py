"""Frequencies as people write them: 1234, 1,234, 1 234, 1.234,5."""

import re
import unicodedata
from typing import NamedTuple

import pandas as pd

from morphviz.corpus.readers.sheet import mapped
from morphviz.corpus.readers.tags import NO_VALUE
from morphviz.errors import InputError

LARGEST = 1e15  # sums of whole counts stay exact
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NUMBER = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?(e[+-]?\d+)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?"),
}


class Counts(NamedTuple):
    counts: "pd.Series[float]"
    notes: tuple[str, ...]


def read_counts(name: str, texts: "pd.Series[str]", decimal_mark: str = "") -> Counts:
    """An empty field is 0. The whole column decides whether 1.234 is over a thousand.

    >>> read_counts("a.csv", pd.Series(["1.234", "2,5", ""])).counts.tolist()
    [1234.0, 2.5, 0.0]
    """
    bare = mapped(texts, _bare)
    distinct: list[str] = bare.unique().tolist()
    fits = {text: [mark for mark in _NUMBER if _is_number(text, mark)] for text in distinct}

    def first(text: str) -> str:
        place = int((bare == text).argmax())
        return f"Line {texts.index[place]} of {name} has the frequency {texts.iloc[place]!r}"

    for text, marks in fits.items():
        if not marks:
            raise InputError(f"{first(text)}, which is not a number of 0 or more.")
    shown = {marks[0] for marks in fits.values() if len(marks) == 1}
    mark = shown.pop() if len(shown) == 1 else "" if shown else decimal_mark
    notes: tuple[str, ...] = ()
    doubtful = [text for text in distinct if _EITHER_WAY.fullmatch(text)]
    if doubtful and not mark:
        whole = bare[bare.str.isdecimal()]
        separators = {text[-4] for text in doubtful}
        # Among whole counts under a thousand, it can only be the larger counts that have a mark.
        if shown or len(separators) > 1 or 2 * len(whole) < len(bare) or whole.str.len().max() > 3:
            digits = re.sub(r"\D", "", doubtful[0])
            raise InputError(f"{first(doubtful[0])}, which can be read two ways. Write {digits} or {doubtful[0]}0.")
        mark = "." if separators == {","} else ","
        notes = (f"{first(doubtful[0])}, which was read as {_number(doubtful[0], mark):.0f}.",)

    blank = texts.index[texts.str.lower().isin(NO_VALUE)]
    if len(blank):
        notes += (
            f"{len(blank):,} of the forms in {name} have no frequency and count 0, the first on line {blank[0]}.",
        )

    values = {text: _number(text, mark if mark in marks else marks[0]) for text, marks in fits.items()}
    for text, value in values.items():
        if value > LARGEST:
            raise InputError(f"{first(text)}, which is larger than any count of words.")
    return Counts(mapped(bare, values.__getitem__).astype(float), notes)


def _bare(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()
    return "0" if text in NO_VALUE else re.sub(r"^[+']|(?<=\d)[\s'’_](?=\d{3})", "", text)


def _is_number(text: str, mark: str) -> bool:
    return bool(_NUMBER[mark].fullmatch(text) and re.match(r"[.,]?\d", text))


def _number(text: str, mark: str) -> float:
    return float(text.replace("," if mark == "." else ".", "").replace(",", "."))
