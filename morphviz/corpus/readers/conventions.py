"""What files of a named language do that its bundled corpus does not."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from morphviz.languages import Noun
from morphviz.languages.serbian.endings import usual_form

# Grave, acute, circumflex, macron, double grave and inverted breve, on a vowel or r: so the acute of ć stays.
_TONE = re.compile("(?<=[aeiourаеиоур])[\u0300\u0301\u0302\u0304\u030f\u0311]+", re.IGNORECASE)


@dataclass(frozen=True)
class Conventions:
    respell: Callable[[str], str] = str  # before the language's own `normalise`
    values: Mapping[str, str] = field(default_factory=dict)  # tags that the language knows by another name
    guess_gender: Callable[[Noun], str] | None = None  # where neighbourhoods need one and the file has none
    code_page: str = ""  # in which Windows saves its Latin script
    has_gradation: bool = False  # a neighbourhood is a class and a letter
    dictionary: tuple[str, str] | None = None  # a bundled corpus and its table of nouns with their classes


def without_tones(text: str) -> str:
    """
    >>> without_tones("kȕćē"), without_tones("čȍvjek")
    ('kuće', 'čovjek')
    """
    return unicodedata.normalize("NFC", _TONE.sub("", unicodedata.normalize("NFD", text)))


def serbian_gender(noun: Noun) -> str:
    """As the endings suggest. They make sudija feminine, which it is only in the plural."""
    genitive, plural = usual_form(noun, "gen.sg"), usual_form(noun, "nom.pl")
    if not genitive:
        return ""
    if genitive.endswith(("e", "i")):
        return "f"
    return "n" if noun.lemma.endswith(("o", "e")) and not plural.endswith("i") else "m"


CONVENTIONS = {
    "serbian": Conventions(without_tones, {"ess": "loc"}, serbian_gender, "cp1250", dictionary=("serbian", "lemmas")),
    "finnish": Conventions(
        values={"poss3sg": "poss3", "poss3pl": "poss3"}, has_gradation=True, dictionary=("finnish", "lexicon")
    ),
}
