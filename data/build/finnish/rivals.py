"""Tells whether a noun's form is also a form of some Finnish word that is not among our nouns."""

from collections.abc import Container

from data.build.finnish.analyser import NOUN, PLURAL_NOUN, Reading, analyse

OBSOLETE_TAGS = "+inf3+ins"  # would contest the genitive of every noun in -ma
NOMINATIVE = "+sg+nom"
NOUN_LIKE = ("adjective", "participle", "verb")


def has_rival(form: str, lemma: str, our_lemmas: Container[str]) -> bool:
    return any(_is_rival(reading, lemma, our_lemmas) for reading in analyse(form))


def _is_rival(reading: Reading, lemma: str, our_lemmas: Container[str]) -> bool:
    if not reading.entry.headword.islower():  # a name, and only lower-case words are counted
        return False
    if reading.entry.part_of_speech in (NOUN, PLURAL_NOUN):
        # A plural-only noun that we lack is one that was merged with its singular.
        return reading.entry.part_of_speech == NOUN and reading.entry.lemma not in our_lemmas
    return reading.tags != OBSOLETE_TAGS and not _is_the_noun_itself(reading, lemma)


def _is_the_noun_itself(reading: Reading, lemma: str) -> bool:
    """Pykko also reads elämä ‘life’ as a participle of elää, and nuori as an adjective, in every cell."""
    return bool(reading.tags) and any(
        namesake.entry == reading.entry and reading.tags.startswith(namesake.tags.removesuffix(NOMINATIVE))
        for namesake in analyse(lemma)
        if namesake.tags.endswith(NOMINATIVE) and namesake.entry.part_of_speech in NOUN_LIKE
    )
