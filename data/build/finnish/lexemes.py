"""The nouns of the Kotus word list, with Pykko's paradigms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from taivutin.vakiot import SANATRIE as KOTUS_LIST

from data.build.finnish.analyser import NOUN, PLURAL_NOUN, Entry, analyse, inflect
from morphviz.languages.finnish.cells import BARE_CELLS, Cell, parse_cell

PLAIN_WORD = re.compile("[a-zåäöšžé]+")
CITATION_TAGS = {NOUN: "+sg+nom", PLURAL_NOUN: "+nom"}


@dataclass
class Lexeme:
    entry: Entry
    paradigm: dict[str, list[str]]  # the bare cells
    only_noun: bool  # false if an adjective, numeral or pronoun has the same lemma, and so the same forms
    twin: Entry | None = None  # a second entry of Pykko's that gives forms of this noun

    def absorb(self, other: "Lexeme") -> None:
        self.twin = other.entry
        for cell, forms in other.paradigm.items():
            self.paradigm[cell] = list(dict.fromkeys(self.paradigm[cell] + forms))

    def inflect(self, cell: Cell, rare: bool = False) -> list[str]:
        entries = (self.entry, self.twin) if self.twin else (self.entry,)
        return list(dict.fromkeys(form for entry in entries for form in inflect(entry, cell, rare)))


def read_lexemes() -> list[Lexeme]:
    """Every noun that both sources know, and the last parts of compounds, a few of which the list lacks."""
    listed = {word for word in KOTUS_LIST if PLAIN_WORD.fullmatch(word)}
    lexemes = [lexeme for word in sorted(listed) for lexeme in _nouns_spelled(word)]
    heads = {lexeme.entry.head for lexeme in lexemes} - listed
    return lexemes + [lexeme for word in sorted(heads) for lexeme in _nouns_spelled(word)]


def _nouns_spelled(word: str) -> Iterator[Lexeme]:
    headwords = [
        (entry, tags) for entry, tags in analyse(word) if entry.lemma == word and tags in CITATION_TAGS.values()
    ]
    only_noun = all(entry.part_of_speech in CITATION_TAGS for entry, _ in headwords)
    paradigms = []
    for entry, tags in headwords:
        if CITATION_TAGS.get(entry.part_of_speech) != tags:
            continue
        paradigm = {cell: forms for cell in BARE_CELLS if (forms := inflect(entry, parse_cell(cell)))}
        if paradigm and paradigm not in paradigms:  # homonyms that inflect alike are one noun here
            paradigms.append(paradigm)
            yield Lexeme(entry, paradigm, only_noun)
