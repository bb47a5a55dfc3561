"""Which column holds what."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

import pandas as pd

from morphviz.corpus.readers.tag_values import FEATURES
from morphviz.corpus.readers.tags import is_cell, read_tags
from morphviz.errors import InputError

# The names of each role as `plain` spells them, the likeliest first
_NAMES = {
    "lemma": "lemma lexeme lemmas lemmata headword citationform dictionaryform baseform lema leksema perusmuoto",
    "form": "form orthform wordform inflectedform inflected forms surfaceform word orthography token phonform oblik "
    "sanamuoto muoto",
    "cell": "cell tags tag feats features msd paradigmcell morphology morph slot unimorph analysis",
    "frequency": "frequency freq count counts tokenfrequency formfrequency tokens occurrences frequencypermillion "
    "freqpermillion permillion fpm frekvencija frekvenssi",
    "class": "class inflectionclass inflectionalclass inflclass declension declensionclass conjugation kotusclass "
    "neighbourhood neighborhood",
    "gloss": "gloss meaning translation english",
    "pos": "pos upos partofspeech wordclass postag",
    "gender": "gender rod genus",
    "case": "case padez sija sijamuoto kasus",
    "number": "number num broj luku numerus",
    "gradation": "gradation",
}
NAMES = {role: tuple(names.split()) for role, names in _NAMES.items()}
ROLES = tuple(NAMES)
_KNOWN = {feature: feature for feature in FEATURES} | {name: role for role, names in NAMES.items() for name in names}
# Not a logarithm, nor the count of a whole lemma or cell
_OTHER_FREQUENCY = re.compile(r"(?!.*(log|zipf|rank|lem|lex|cell|type|class|syll|letter)).*(freq.*|count)")
SAMPLE_ROWS = 200


def plain(name: str) -> str:
    """
    >>> plain(" Frequency (per million)"), plain("Padež")
    ('frequency', 'padez')
    """
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", unicodedata.normalize("NFKD", name).lower())


def recognised_names(row: Iterable[str], cells: bool) -> int:
    """How many different roles and features the row names, and if asked, cells."""
    names = {_KNOWN.get(plain(text)) or (text if cells and is_cell(text) else "") for text in row if text}
    return len(names - {""})


def recognise(table: pd.DataFrame) -> dict[str, str]:
    """The column for each role that has one."""
    filled = [column for column in table.columns if (table[column] != "").any()]
    by_name = {plain(column): column for column in reversed(filled)}
    found = {role: [by_name[name] for name in names if name in by_name] for role, names in NAMES.items()}
    found["frequency"] += [column for column in filled if _OTHER_FREQUENCY.fullmatch(plain(column))]
    columns = {role: candidates[0] for role, candidates in found.items() if candidates}
    if "number" in columns and table[columns["number"]].head(SAMPLE_ROWS).str.isdecimal().any():
        del columns["number"]  # of the row
    if "lemma" not in columns:
        headings = [column for column in filled if column not in columns.values() and is_cell(column)]
        if "form" in columns and len(found["form"]) > 1 and "word" in by_name:
            columns["lemma"] = by_name["word"]
        elif len(headings) > 1:  # a wide table, whose words are in its first column
            others = [column for column in filled if column not in columns.values() or column == columns.get("form")]
            first = next((name for name in others if not table[name].str.isdecimal().all()), headings[0])
            nominatives = (name for name in headings if read_tags(name) == {"case": "nom", "number": "sg"})
            columns["lemma"] = next(nominatives, first) if first in headings else first
        if columns.get("form") == columns.get("lemma"):
            columns.pop("form", None)
    return {role: columns[role] for role in ROLES if role in columns}


def feature_columns(table: pd.DataFrame, columns: Mapping[str, str]) -> dict[str, str]:
    """The column for each feature that has its own."""
    by_name = {plain(column): column for column in table.columns if column not in columns.values()}
    available = {name: column for name, column in by_name.items() if name not in ROLES} | dict(columns)
    return {feature: available[feature] for feature in FEATURES if feature in available}


def cell_columns(table: pd.DataFrame, columns: Mapping[str, str]) -> tuple[str, ...]:
    """The columns of a wide table: those named after a cell, and those whose words begin as the lemmas do."""
    if "form" in columns or "lemma" not in columns:
        return ()
    sample = table.head(SAMPLE_ROWS)
    beginnings = sample[columns["lemma"]].str.lower().str.slice(0, 2)

    def holds_forms(column: str) -> bool:
        words = sample[column].str.lower()
        alike = (words.str.slice(0, 2) == beginnings)[words.str.contains(r"[^-–—?_]")]
        return bool(alike.mean() > 0.5) and not re.fullmatch(r"(stem|root|base|.*id|.*ipa|phon.*)", plain(column))

    taken = {column for role, column in columns.items() if role != "lemma"} | {
        *feature_columns(table, columns).values()
    }
    free = [column for column in table.columns if column not in taken]
    named = [column for column in free if is_cell(column)]
    found = [column for column in free if column in named or (column != columns["lemma"] and holds_forms(column))]
    is_single_cell = len(named) == 1 and holds_forms(named[0]) and "cell" not in columns
    return tuple(found) if is_single_cell or len(found) > 1 else ()


def with_overrides(table: pd.DataFrame, columns: Mapping[str, str], overrides: Mapping[str, str]) -> dict[str, str]:
    """A column that the user gives one role loses the one that it was recognised for; "" is no column."""
    by_name = {plain(column): column for column in table.columns} | {column: column for column in table.columns}
    chosen = {}
    for role, name in overrides.items():
        if role not in ROLES:
            raise InputError(f"There is no role called {role!r}. Choose from {', '.join(ROLES)}.")
        chosen[role] = name and by_name.get(name, by_name.get(plain(name), ""))
        if name and not chosen[role]:
            raise InputError(f"There is no column called {name!r}. The columns are {', '.join(table.columns)}.")
    kept = {role: column for role, column in columns.items() if column not in chosen.values()}
    return {role: column for role, column in (kept | chosen).items() if column}
