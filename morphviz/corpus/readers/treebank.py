"""CoNLL-U, the format of the Universal Dependencies treebanks: a row a token."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_id_value

from morphviz.corpus.readers.grid import Row, described, grid_of
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.sheet import Sheet
from morphviz.corpus.readers.text import encoding_of, lines_of
from morphviz.errors import InputError

KEPT = ["FORM", "LEMMA", "UPOS", "FEATS"]
NO_WORDS = {"-": "a range, whose words follow it", ".": "an empty node"}


def read(name: str, content: bytes) -> Sheet:
    encoding = encoding_of(name, content)
    skipped: dict[str, list[int]] = {reason: [] for reason in NO_WORDS.values()}
    table = grid_of(name, _words(name, lines_of(content, encoding), skipped)).set_axis(KEPT, axis=1)
    left_out = LeftOut()
    for reason, lines in skipped.items():
        left_out.add(reason, lines)
    return replace(described(name, "CoNLL-U", table, left_out), encoding=encoding, rows_are_tokens=True)


def _words(name: str, lines: Iterable[str], skipped: dict[str, list[int]]) -> Iterator[Row]:
    """Line by line, since `conllu.parse` keeps no line numbers and also builds the syntax, which is not needed."""
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if not line or line[0] == "#":
            continue
        fields = line.split("\t") if "\t" in line else re.split(" {2,}", line)
        if len(fields) != len(DEFAULT_FIELDS):
            raise InputError(f"Line {number} of {name} does not have CoNLL-U's 10 fields, but {len(fields)}.")
        if fields[0].isdecimal():
            yield number, [fields[place].strip() or "_" for place in (1, 2, 3, 5)]
            continue
        try:
            identifier = parse_id_value(fields[0].strip())
        except ParseException:
            identifier = None
        if not isinstance(identifier, tuple):
            raise InputError(f"Line {number} of {name} begins with {fields[0]!r}, which is no word's number.")
        skipped[NO_WORDS[identifier[1]]].append(number)
