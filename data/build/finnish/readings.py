"""Finds which forms of the nouns the web text has. A reading is a spelling as one cell of one noun."""

from collections.abc import Iterable, Iterator, Sequence

import pandas as pd

from data.build.finnish.lexemes import Lexeme
from data.build.finnish.rivals import has_rival
from data.build.finnish.web_text import WebText
from morphviz.languages.finnish.cells import BARE_CELLS, CLITICS, POSSESSIVES, Cell, parse_cell

HOST_CELLS = (*map(parse_cell, BARE_CELLS), Cell("com", "pl"))  # those that a possessive or a clitic can follow
GENITIVE_PLURAL = Cell("gen", "pl")


def bare_forms(lexeme: Lexeme) -> Iterator[tuple[Cell, str]]:
    for cell, forms in lexeme.paradigm.items():
        for form in forms:
            yield parse_cell(cell), form


def further_forms(lexeme: Lexeme, text: WebText) -> Iterator[tuple[Cell, str]]:
    """Rare genitives plural, forms with a possessive, and those forms with a clitic that the text has."""
    for form in lexeme.inflect(GENITIVE_PLURAL, rare=True):
        yield GENITIVE_PLURAL, form
    possessed = [
        (cell, form)
        for cell in (host._replace(possessive=possessive) for host in HOST_CELLS for possessive in POSSESSIVES)
        for form in lexeme.inflect(cell)
    ]
    yield from possessed
    for host, form in [*bare_forms(lexeme), *possessed]:
        for clitic in CLITICS:
            cell = host._replace(clitic=clitic)
            # Looking a spelling up is far quicker than generating it, so Pykko only confirms the vowel harmony.
            for ending in dict.fromkeys((clitic, clitic.replace("a", "ä").replace("o", "ö"))):
                if text.count(form + ending) and form + ending in lexeme.inflect(cell):
                    yield cell, form + ending


def tabulate(forms: Iterable[tuple[int, Cell, str]], lexemes: Sequence[Lexeme], text: WebText) -> pd.DataFrame:
    """A row for each attested reading: `lexeme` (its position), `cell`, `host`, `form`, `count` and `contested`.

    A spelling is contested if it is also a word outside our nouns: tuli ‘fire’ and ‘came’, or the English made.
    """
    lemmas = {lexeme.entry.lemma for lexeme in lexemes} | {lexeme.twin.lemma for lexeme in lexemes if lexeme.twin}
    rows = []
    for index, cell, form in forms:
        if count := text.count(form):
            contested = text.is_english_too(form) or has_rival(form, lexemes[index].entry.lemma, lemmas)
            rows.append((index, cell.name, Cell(cell.case, cell.number).name, form, count, contested))
    return pd.DataFrame(rows, columns=["lexeme", "cell", "host", "form", "count", "contested"]).drop_duplicates()
