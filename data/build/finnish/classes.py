"""Gives each noun its class: the Kotus list's where the paradigm bears it out, otherwise the paradigm's own."""

from taivutin.vakiot import SANATRIE as KOTUS_LIST

from data.build.finnish.lexemes import Lexeme
from morphviz.languages import Noun
from morphviz.languages.finnish.neighbourhoods import Neighbourhood, best_neighbourhoods

COMPOUND_CLASSES = ("50", "51")


def listed_class(word: str) -> str:
    """The list as packaged keeps one entry a spelling, so this may be the class of a homonym."""
    return str(KOTUS_LIST.get(word, {}).get("tn", ""))


def is_compound(lexeme: Lexeme) -> bool:
    return lexeme.entry.head != lexeme.entry.lemma or listed_class(lexeme.entry.lemma) in COMPOUND_CLASSES


def classify(lexeme: Lexeme) -> Neighbourhood | None:
    """The list decides only what the forms leave open; None if they fit no class."""
    best = best_neighbourhoods(Noun(lexeme.entry.lemma, lexeme.paradigm))
    for word in (lexeme.entry.lemma, lexeme.entry.head):
        for fit in best:
            if fit.kotus_class != listed_class(word):
                continue
            if "nom.sg" not in lexeme.paradigm and not fit.gradation:  # only *laude would show that of lauteet
                return fit._replace(gradation=KOTUS_LIST[word]["av"].strip("-"))
            return fit
    return best[0] if best else None
