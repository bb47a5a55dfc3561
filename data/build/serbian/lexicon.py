"""Declines each headword: rules propose the forms, and hunspell-sr chooses among them."""

import re
from collections.abc import Container, Mapping

from data.build.serbian import feminine, lists, masculine, neuter
from data.build.serbian.apertium import Entry, Headword
from data.build.serbian.evidence import Evidence, Paradigm
from morphviz.languages.serbian import CELLS

Spellings = Mapping[str, list[frozenset[str]]]

_INNER_JE = re.compile("[bcdmprstvz]je.")  # mjesto, but not oružje
_NOT_YAT = re.compile("^(ob|sub|od|nad|pod|raz|iz|ad)(?=je)|^sjedin|^sovjet|ženjer")
_POSSIBLE_YAT = re.compile("ije(?!$)|(?<=[ln])je(?!$|nje$|nost$|nik$|rij)")


def relabel(entries: Mapping[Headword, Entry]) -> dict[Headword, Entry]:
    """Apertium's entries, with the listed genders put right and the listed nouns added."""
    labelled = lists.read_headwords()
    relabelled = {headword: Entry() for headword in labelled.values()}
    for headword, entry in entries.items():
        label = labelled.get(headword.lemma, headword)
        if label == headword or label not in entries:
            relabelled[label] = entry
    return dict(sorted(relabelled.items()))


def decline_all(
    entries: Mapping[Headword, Entry], spellings: Spellings, frequencies: Mapping[str, float]
) -> dict[Headword, Paradigm]:
    """The paradigm of every headword that is ekavian Serbian and that the sources or the lists can decline."""
    excluded, corrections = lists.read_words("excluded"), lists.read_corrections()
    all_spellings = frozenset[str]().union(*(forms for homonyms in spellings.values() for forms in homonyms))
    paradigms = {}
    for headword, entry in entries.items():
        if headword.lemma in excluded or _is_ijekavian(headword.lemma, spellings):
            continue
        if entry.forms and "nom.sg" not in entry.forms:
            paradigm = _plural_only(entry, all_spellings)
        else:
            paradigm = _decline(headword, entry, spellings.get(headword.lemma, []), frequencies)
        paradigm |= corrections.get(headword.lemma, {})
        if len(paradigm) >= len(CELLS) // 2:
            paradigms[headword] = {cell: paradigm[cell] for cell in CELLS if paradigm.get(cell)}
    return paradigms


def _decline(
    headword: Headword, entry: Entry, homonyms: list[frozenset[str]], frequencies: Mapping[str, float]
) -> Paradigm:
    """Tries each of hunspell-sr's entries for the word, and keeps the paradigm that Apertium's is most like."""
    nouns = [forms for forms in homonyms if not _is_adjective(forms)]
    paradigms = [_by_rule(headword, Evidence(forms, frequencies)) for forms in nouns]

    def likeness(paradigm: Paradigm) -> tuple[int, int]:
        return sum(forms[0] in entry.forms.get(cell, ()) for cell, forms in paradigm.items()), len(paradigm)

    paradigm = max(paradigms, key=likeness, default={})
    if entry.forms and "nom.pl" not in entry.forms:  # hunspell-sr gives nearly every noun a plural, even brat
        return {cell: forms for cell, forms in paradigm.items() if cell.endswith("sg")}
    return paradigm


def _by_rule(headword: Headword, evidence: Evidence) -> Paradigm:
    lemma, gender, animacy = headword
    if gender == "n":
        return neuter.decline(lemma, evidence)
    if lemma.endswith("a"):
        return feminine.decline_in_a(lemma, evidence)
    if gender == "f":
        return feminine.decline_in_consonant(lemma, evidence)
    return masculine.decline(lemma, animacy == "animate", evidence)


def _plural_only(entry: Entry, all_spellings: Container[str]) -> Paradigm:
    """Apertium's own forms, since hunspell-sr may file them under an invented singular."""
    paradigm = {cell: sorted(form for form in forms if form in all_spellings) for cell, forms in entry.forms.items()}
    return paradigm if all(paradigm.values()) else {}


def _is_adjective(forms: frozenset[str]) -> bool:
    return any(form.endswith("ih") and form[:-2] + "oj" in forms for form in forms)


def _is_ijekavian(lemma: str, spellings: Spellings) -> bool:
    """Apertium leaves some words with the old vowel yat unmarked, and hunspell-sr accepts both dialects."""
    if _INNER_JE.search(_NOT_YAT.sub("", lemma)):
        return True
    ekavian = (lemma[: yat.start()] + "e" + lemma[yat.end() :] for yat in _POSSIBLE_YAT.finditer(lemma))
    return any(word in spellings for word in ekavian)
