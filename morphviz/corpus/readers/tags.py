"""Reads the tags of one form, in any order and notation."""

import re
import unicodedata
from collections.abc import Mapping

from conllu.parser import parse_dict_value

from morphviz.corpus.readers.tag_values import FEATURES, MEANINGS, PARTS_OF_SPEECH, WITHIN_FEATURE

NO_VALUE = {"", "_", "-", "–", "—", "?", "na", "n/a", "#n/a", "none", "null", "nan"}
UNKNOWN = "other"  # the feature of the tags that are not understood

_PIECES = re.compile(r"[\s;|,._:/()\-–]+")
_RUN_TOGETHER = re.compile(r"(.+?)(sg|pl|du)|(sg|pl|du)(.+)")
_LAYERED = re.compile(r"(\w+)\[(\w+)\]")
_PERSONS = re.compile(r"(first|second|third|1st|2nd|3rd)[ -]person")
_UD_NAMES = {"definite": "definiteness"}
_UD_FORM_TYPES = ("partform", "infform", "connegative")  # UD's other features describe the word, not its cell


def read_tags(text: str, named: Mapping[str, str] | None = None, n_is_neuter: bool = False) -> dict[str, str]:
    """Each feature's value. `named` has those from columns of their own, which count before `text`.

    >>> read_tags("N;PL;IN+ESS") == read_tags("Case=Ine|Number=Plur") == read_tags("inessive plural")
    True
    >>> read_tags("Case=Nom|Number[psor]=Plur|Person[psor]=1|Style=Coll")
    {'case': 'nom', 'possessive': 'poss1pl'}
    """
    values = _from_pairs(text) if "=" in text else {}
    words = [] if "=" in text else words_of(text)
    for feature, value in (named or {}).items():
        pieces = words_of(value)
        if feature != UNKNOWN and all(piece in MEANINGS for piece in pieces) and len(_features_of(pieces)) > 1:
            words += pieces  # a column "case" that holds gen.sg
        elif pieces:
            values[feature] = _value(feature, value)

    given = {piece for value in values.values() for piece in words_of(value)}
    found: dict[str, set[str]] = {}
    for word in words:
        is_part_of_speech = word in PARTS_OF_SPEECH and not (word == "n" and n_is_neuter)
        if word not in given and not is_part_of_speech:
            feature, value = MEANINGS.get(word, (UNKNOWN, word))
            found.setdefault(feature, set()).add(value)
    return {feature: "+".join(sorted(several)) for feature, several in found.items()} | values


def words_of(text: str) -> list[str]:
    """
    >>> words_of("V.PTCP;IN+ESS"), words_of("+N+Sg+Gen"), words_of("GenPl"), words_of("3sg")
    (['v', 'ptcp', 'in+ess'], ['n', 'sg', 'gen'], ['gen', 'pl'], ['3', 'sg'])
    """
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if text in NO_VALUE:
        return []
    words = []
    for piece in _PIECES.split(_PERSONS.sub(lambda match: _value("person", match[1]), text)):
        for word in [piece] if piece in MEANINGS else piece.split("+"):
            match = None if word in MEANINGS else _RUN_TOGETHER.fullmatch(word)
            halves = list(filter(None, match.groups())) if match else []
            words += halves if halves and all(half in MEANINGS for half in halves) else [word]
    return [word for word in words if word]


def is_cell(text: str) -> bool:
    """Whether all of the text is understood, and is more than a letter, a digit or a gender."""
    values = read_tags(text)
    return UNKNOWN not in values and bool(values.keys() - {"gender", "person", "clitic", "polarity"})


def part_of_speech_in(text: str) -> str:
    """As tags such as UniMorph's spell it; "" if they name none."""
    pieces = re.split(r"[;+\s]+", text) if re.search(r"[;+]", text) else [text]
    heads = (piece.partition(".")[0] if piece.lower().startswith("v.") else piece for piece in pieces)
    return next((head for head in heads if head.lower() in PARTS_OF_SPEECH), "")


def _features_of(words: list[str]) -> set[str]:
    return {MEANINGS[word][0] for word in words}


def _value(feature: str, text: str) -> str:
    def one(word: str) -> str:
        meant, value = MEANINGS.get(word, ("", word))
        return WITHIN_FEATURE.get(feature, {}).get(word, value if meant == feature else word)

    return "+".join(sorted({one(word) for word in words_of(text)}))


def _from_pairs(text: str) -> dict[str, str]:
    pairs = parse_dict_value(re.sub(r"[;,\s|]+(?=[\w\[\]]+=)", "|", text.strip().lower())) or {}
    values, possessor, others = {}, {}, []
    for name, value in pairs.items():
        if not value:
            continue
        if layered := _LAYERED.fullmatch(name):
            feature, layer = layered.groups()
            if layer == "psor":
                possessor[feature] = _value(feature, value).replace("+", "")
            else:
                others.append(layer + _value(feature, value))
        elif (feature := _UD_NAMES.get(name, name)) in FEATURES:
            values[feature] = _value(feature, value)
        elif name in _UD_FORM_TYPES:
            others.append(name + value.removesuffix("yes"))
    if possessor:
        values["possessive"] = "poss" + "".join(possessor.get(name, "") for name in ("person", "number", "gender"))
    return values | ({UNKNOWN: "+".join(sorted(others))} if others else {})
