"""Bytes as text."""

from typing import NamedTuple

import charset_normalizer

from morphviz.corpus.readers.limits import check_lines
from morphviz.errors import InputError

# What editors and spreadsheets write. Among all the hundred encodings, a short file often fits a far-fetched one.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *(f"cp{page}" for page in range(1250, 1255))]


class Text(NamedTuple):
    text: str
    notes: tuple[str, ...]


def decode(name: str, content: bytes) -> Text:
    check_lines(name, content)
    match = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise InputError(f"{name} is not text in an encoding that morphviz knows. Save it as CSV in UTF-8.")
    guess = f"{name} is not in Unicode and was read as {match.encoding}. If letters look wrong, save it as UTF-8."
    return Text(str(match).lstrip("\ufeff"), () if match.encoding.startswith("utf") else (guess,))
