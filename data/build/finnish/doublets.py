"""Merges the entries of Pykko's that are one noun, which would otherwise compete for its counts."""

from data.build.finnish.analyser import NOUN
from data.build.finnish.classes import classify, listed_class
from data.build.finnish.lexemes import Lexeme

TWO_STEM_CLASS = "49"


def without_doublets(lexemes: list[Lexeme]) -> list[Lexeme]:
    return _drop_plurals_of_nouns(_drop_blended_homonyms(_join_two_stem_nouns(lexemes)))


def _drop_plurals_of_nouns(lexemes: list[Lexeme]) -> list[Lexeme]:
    """The entry juhlat ‘party’ has only forms that juhla has too."""
    plurals = {_principal_plurals(lexeme) for lexeme in lexemes if "nom.sg" in lexeme.paradigm}
    return [lexeme for lexeme in lexemes if "nom.sg" in lexeme.paradigm or _principal_plurals(lexeme) not in plurals]


def _principal_plurals(lexeme: Lexeme) -> tuple[str, ...]:
    return (*lexeme.paradigm.get("nom.pl", ()), *lexeme.paradigm.get("par.pl", ()))


def _drop_blended_homonyms(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Pykko lets vuori ‘lining’ inflect like vuori ‘mountain’ too, leaving the mountain no form of its own."""
    homonyms = [lexeme for lexeme in lexemes if lexeme.entry.homonym]
    classed = {lexeme.entry.lemma for lexeme in homonyms if classify(lexeme)}
    blended = {lexeme.entry for lexeme in homonyms if lexeme.entry.lemma in classed and not classify(lexeme)}
    return [lexeme for lexeme in lexemes if lexeme.entry not in blended]


def _join_two_stem_nouns(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Class 49 has two stems (askel: askelen, askeleen), which Pykko holds as two nouns, askel and askele."""
    by_lemma = {lexeme.entry.lemma: lexeme for lexeme in lexemes if lexeme.entry.part_of_speech == NOUN}
    absorbed = set()
    for lexeme in by_lemma.values():
        if listed_class(lexeme.entry.head) != TWO_STEM_CLASS:
            continue
        twin = by_lemma.get(lexeme.paradigm["gen.sg"][0].removesuffix("n"))
        if twin is not None and twin is not lexeme:
            lexeme.absorb(twin)
            absorbed.add(twin.entry)
    return [lexeme for lexeme in lexemes if lexeme.entry not in absorbed]
