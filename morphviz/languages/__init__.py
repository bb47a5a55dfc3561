"""What morphviz knows of a language: its sounds, its syllables and how its nouns divide."""

from functools import cache

from morphviz.languages.base import OTHER, Frame, Language, Noun, Split, Syllable
from morphviz.registry import look_up

__all__ = ["LANGUAGES", "OTHER", "Frame", "Language", "Noun", "Split", "Syllable", "get_language"]

LANGUAGES = {
    "serbian": "morphviz.languages.serbian:Serbian",
    "finnish": "morphviz.languages.finnish:Finnish",
    "generic": "morphviz.languages.generic:Generic",
}


@cache
def get_language(name: str) -> Language:
    language: Language = look_up(LANGUAGES, name, "language")()
    return language
