"""A file's parts of speech, of which a corpus has one."""

from collections.abc import Mapping

import pandas as pd

from morphviz.corpus.readers.sheet import mapped
from morphviz.corpus.readers.tag_values import PARTS_OF_SPEECH
from morphviz.corpus.readers.tags import NO_VALUE, part_of_speech_in
from morphviz.errors import InputError


def kind_of(part_of_speech: str) -> str:
    """The same for N, NOUN and nouns."""
    spelling = part_of_speech.lower().strip(". ")
    return PARTS_OF_SPEECH.get(spelling, spelling)


def parts_of_speech(table: pd.DataFrame, columns: Mapping[str, str]) -> "pd.Series[str]":
    """Each row's, in the file's first spelling of it, from a column of its own or from the tags; "" for none."""
    if "pos" in columns:
        found = table[columns["pos"]]
    elif "cell" in columns:
        found = mapped(table[columns["cell"]], part_of_speech_in)
    else:
        return pd.Series("", index=table.index)
    spellings = dict.fromkeys(NO_VALUE, "")
    return mapped(found, lambda text: spellings.setdefault(kind_of(text), text))


def count_parts_of_speech(table: pd.DataFrame, columns: Mapping[str, str]) -> dict[str, int]:
    return {str(name): int(rows) for name, rows in parts_of_speech(table, columns).value_counts().items() if name}


def choose(name: str, found: "pd.Series[str]", wanted: str | None) -> str:
    """The one asked for, or else nouns, or else the commonest; "" if the file has none."""
    present = {kind_of(str(spelling)): str(spelling) for spelling in found.value_counts().index if spelling}
    if not wanted:
        return present.get("noun", next(iter(present.values()), ""))
    if kind_of(wanted) not in present:
        choice = f"Choose from {', '.join(present.values())}" if present else "It names none"
        raise InputError(f"{name} has no part of speech {wanted!r}. {choice}.")
    return present[kind_of(wanted)]
