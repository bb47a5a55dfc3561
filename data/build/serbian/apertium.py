"""Reads Debian's apertium-hbs-eng: nouns with their genders, English glosses, and all the other words."""

import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/apertium/apertium-hbs-eng")
SERBIAN_WORD = re.compile("[abcčćdđefghijklmnoprsštuvzž]+")

_EKAVIAN, _IJEKAVIAN = "eng-hbs_SR.autogen.bin", "eng-hbs_HR.autogen.bin"
_GENDERS = {"ma": ("m", "animate"), "mi": ("m", "inanimate"), "f": ("f", ""), "nt": ("n", "")}
_CYRILLIC_SLIPS = str.maketrans("аеојс", "aeojs")  # some endings were typed with look-alike letters
_OPEN_CLASSES = ("adj", "vblex", "np")
_CLOSED_CLASSES = ("prn", "pr", "part", "cnjsub", "cnjcoo", "vbser", "vbmod", "num", "adv", "abbr", "ij")
_VERB_PROPERTIES = frozenset({"tv", "iv", "ref", "perf", "impf"})
_ENVIRONMENT = os.environ | {"LC_ALL": "C.UTF-8"}


class Headword(NamedTuple):
    lemma: str
    gender: str
    animacy: str


@dataclass
class Entry:
    forms: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    ijekavian: set[str] = field(default_factory=set)
    glosses: list[str] = field(default_factory=list)


class Reading(NamedTuple):
    """One way to read a string as a word that is no noun."""

    string: str
    lemma: str
    word_class: str
    tags: str


def read_nouns() -> dict[Headword, Entry]:
    """By ekavian nominative, which unites the several spellings that Apertium has for one noun."""
    ekavian, ijekavian = _noun_paradigms(_EKAVIAN), _noun_paradigms(_IJEKAVIAN)
    keys = sorted(key for key, forms in ekavian.items() if "nom.sg" in forms or "nom.pl" in forms)
    entries: dict[Headword, Entry] = defaultdict(Entry)
    for key, glosses in zip(keys, _translate(keys), strict=True):
        paradigm = ekavian[key]
        entry = entries[Headword(min(paradigm.get("nom.sg") or paradigm["nom.pl"]), *_GENDERS[key[1]])]
        for cell, forms in paradigm.items():
            entry.forms[cell] |= forms
        entry.ijekavian.update(*ijekavian.get(key, {}).values())
        entry.glosses = list(dict.fromkeys(entry.glosses + glosses))
    return dict(entries)


def read_other_words(strings: Container[str]) -> list[Reading]:
    """The readings of `strings` as adjectives, verbs and names."""
    readings = {
        Reading(form.lower(), lemma, tags[0], ".".join(tag for tag in tags[1:] if tag not in _VERB_PROPERTIES))
        for lemma, tags, form in _generate(_EKAVIAN, [f"*<{word_class}><*>" for word_class in _OPEN_CLASSES])
        if form.lower() in strings
    }
    return sorted(readings)


def read_function_words(strings: Iterable[str]) -> set[str]:
    """Pronouns, prepositions, adverbs and the like. Only the analyser knows long forms such as toga."""
    words = sorted(filter(SERBIAN_WORD.fullmatch, strings))
    closed = re.compile(f"<({'|'.join(_CLOSED_CLASSES)})>")
    analyses = _look_up(["hbs-eng.automorf.bin"], " , ".join(words)).split("^")  # commas keep phrases from forming
    analysed = {analysis.partition("/")[0] for analysis in analyses if closed.search(analysis)}
    patterns = [f"*<{word_class}>{more}" for word_class in _CLOSED_CLASSES for more in ("", "<*>")]
    return (analysed | {form.lower() for _, _, form in _generate(_EKAVIAN, patterns)}) & set(words)


def _noun_paradigms(generator: str) -> dict[tuple[str, str], dict[str, set[str]]]:
    paradigms: dict[tuple[str, str], dict[str, set[str]]] = defaultdict(dict)
    for lemma, tags, spelling in _generate(generator, ["*<n><*>"]):
        form = spelling.translate(_CYRILLIC_SLIPS)
        if len(tags) == 4 and tags[1] in _GENDERS and SERBIAN_WORD.fullmatch(form):
            _, gender, number, case = tags
            paradigms[lemma, gender].setdefault(f"{case}.{number}", set()).add(form)
    return paradigms


def _generate(generator: str, patterns: list[str]) -> Iterator[tuple[str, list[str], str]]:
    """Lemma, tags and form of all that matches. Streamed, since adjectives alone have millions of forms."""
    command = ["lt-paradigm", str(FOLDER / generator)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8", env=_ENVIRONMENT) as process:
        assert process.stdin and process.stdout
        process.stdin.write("\n".join(patterns) + "\n")
        process.stdin.close()
        for line in process.stdout:
            analysis, found, form = line.rstrip("\n").rpartition(">:")
            if found:
                lemma, _, tags = analysis.partition("<")
                yield lemma, tags.split("><"), form
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


def _translate(nouns: list[tuple[str, str]]) -> Iterator[list[str]]:
    queries = "\n".join(f"^{lemma}<n><{gender}><sg><nom>$" for lemma, gender in nouns)
    for line in _look_up(["-b", "hbs-eng.autobil.bin"], queries).splitlines():
        translations = re.sub("<[^>]*>|[#$]", "", line).split("/")[1:]
        yield [word.strip() for word in translations if not word.startswith("@")]  # @ marks a miss


def _look_up(arguments: list[str], text: str) -> str:
    command = ["lt-proc", *arguments]
    return subprocess.check_output(command, input=text + "\n", encoding="utf-8", cwd=FOLDER, env=_ENVIRONMENT)
