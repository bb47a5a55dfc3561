"""Gives each noun its class: the Kotus list's where the paradigm bears it out, otherwise the paradigm's own."""

from taivutin.vakiot import SANATRIE as KOTUS_LIST

from data.build.finnish.analyser import NOUN
from data.build.finnish.lexemes import Lexeme
from morphviz.languages import Noun
from morphviz.languages.finnish.neighbourhoods import Neighbourhood, best_neighbourhoods

TWO_STEM_CLASS = "49"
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


def drop_blended_homonyms(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Pykko lets vuori ‘lining’ inflect like vuori ‘mountain’ too, which would leave the mountain no form of its own."""
    homonyms = [lexeme for lexeme in lexemes if lexeme.entry.homonym]
    classed = {lexeme.entry.lemma for lexeme in homonyms if classify(lexeme)}
    blended = {lexeme.entry for lexeme in homonyms if lexeme.entry.lemma in classed and not classify(lexeme)}
    return [lexeme for lexeme in lexemes if lexeme.entry not in blended]


def join_two_stem_nouns(lexemes: list[Lexeme]) -> list[Lexeme]:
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
