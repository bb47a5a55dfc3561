"""Word vectors in the text format of fastText, word2vec and GloVe: a line a word."""

import re
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from morphviz.corpus.readers.limits import check_bytes, check_cells
from morphviz.corpus.readers.text import encoding_of, lines_of
from morphviz.errors import InputError

NAME = "the file of vectors"
_DECIMAL = re.compile(r"-?\d+\.\d+")


def read_vectors(content: bytes, forms: Sequence[str], spell: Callable[[str], str]) -> NDArray[np.float32]:
    """A row for each form, NaN if the file lacks it. A word spelled exactly so counts before one that `spell` fits."""
    check_bytes("The file of vectors", len(content))
    wanted = set(forms)
    found: dict[str, NDArray[np.float32]] = {}
    exact: set[str] = set()
    dimensions = 0
    for number, line in enumerate(lines_of(content, encoding_of("The file of vectors", content)), 1):
        fields = line.split()
        if not fields:
            continue
        if not dimensions:
            is_header = len(fields) == 2 and all(field.isdecimal() for field in fields)
            dimensions = int(fields[1]) if is_header else len(fields) - 1
            if dimensions < 2:
                raise InputError(f"Line {number} of {NAME} is neither a word with its numbers nor their count.")
            check_cells("The table of vectors", len(forms) // 4, dimensions)  # a number takes a quarter of the room
            if is_header:
                continue
        word = " ".join(fields[:-dimensions])
        # fastText has vectors for odd kinds of space, whose lines seem to have no word.
        is_short = not word and not line[0].isspace()
        if is_short or (" " in word and _DECIMAL.fullmatch(fields[-dimensions - 1])):
            raise InputError(f"Line {number} of {NAME} has {len(fields) - 1} numbers instead of {dimensions}.")
        form = spell(word)
        if form in wanted and form not in exact and (word == form or form not in found):
            found[form] = _numbers(fields[-dimensions:], number)
            if word == form:
                exact.add(form)
    if not found:
        raise InputError(f"None of the corpus's forms is in {NAME}. A line must be a word and its numbers.")
    missing = np.full(dimensions, np.nan, dtype=np.float32)
    return np.stack([found.get(form, missing) for form in forms])


def _numbers(fields: list[str], line: int) -> NDArray[np.float32]:
    try:
        vector = np.array([field.replace(",", ".") for field in fields], dtype=np.float64)
    except ValueError:
        vector = np.array([np.nan])
    if not (np.abs(vector) <= np.finfo(np.float32).max).all():
        raise InputError(f"Line {line} of {NAME} has something other than a number after its word.")
    return vector.astype(np.float32)
