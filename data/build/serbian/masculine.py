"""Declines masculine nouns that do not end in -a."""

import re

from data.build.serbian.alternations import PALATALS, VELARS, before_e, before_i, with_moving_a, without_moving_a
from data.build.serbian.evidence import Evidence, Paradigm, in_cells, merge
from morphviz.languages.serbian.sounds import syllables


def decline(lemma: str, animate: bool, evidence: Evidence) -> Paradigm:
    stem = _stem(lemma, evidence)
    if not stem:
        return {}
    accusative = stem + "a" if animate else lemma
    vocative = _vocative(lemma, stem, animate, evidence)
    instrumental = _instrumental(stem, evidence)
    singular = in_cells("sg", [lemma, stem + "a", stem + "u", accusative, vocative, instrumental, stem + "u"])
    return singular | _plural(lemma, stem, evidence)


def _stem(lemma: str, evidence: Evidence) -> str:
    stems = [*without_moving_a(lemma), lemma]
    if lemma[-1] in "oe":
        stems = [lemma[:-1] + "l", lemma + "l", lemma[:-1] + "j", *stems, lemma[:-1]]  # pepeo, sto, radio, biro, auto
    elif lemma[-1] == "i":
        stems = [lemma + "j"]  # taksi
    listed = [stem for stem in stems if evidence.lists(stem + "a", stem + "u")]
    # The dative decides, since lovaca is a form of lovac too.
    return max(listed, key=lambda stem: evidence.frequency(stem + "u"), default="")


def _vocative(lemma: str, stem: str, animate: bool, evidence: Evidence) -> list[str]:
    """Mostly by rule: a listed -e or -u proves nothing, as the accusative plural and the dative end so too."""
    if lemma in (stem + "o", stem + "e"):  # dečko
        return [lemma]
    if stem.endswith((*PALATALS, "a", "e", "i", "o", "u")):
        return [stem + "u"]
    if stem.endswith(("čk", "ćk", "šk", "tk")):  # -če would blur the stem: mačku, zadatku
        return [stem + "u"]
    softened = before_e(stem) + "e"
    if stem.endswith("c"):
        return [softened] if stem != lemma else evidence.keep(softened) or [stem + "u"]
    if stem.endswith(VELARS) and animate:
        return [softened]
    if stem.endswith(VELARS) and len(syllables(lemma)) == 1:  # little would be left of tok in toče
        return [stem + "u", *evidence.keep(softened)]
    if stem.endswith(VELARS):
        return evidence.keep(softened) or [stem + "u"]
    if stem.endswith("z"):
        return evidence.keep(softened) or [stem + "e"]
    if stem.endswith("ar") and len(syllables(stem)) > 1:
        return [stem + "e", stem + "u"]
    return [stem + "e"]


def _instrumental(stem: str, evidence: Evidence) -> list[str]:
    endings = ("em", "om") if stem.endswith((*PALATALS, "c")) else ("om", "em")
    return evidence.commonest_first(*(stem + ending for ending in endings)) or [stem + endings[0]]


def _plural(lemma: str, stem: str, evidence: Evidence) -> Paradigm:
    """Chooses the stem once, so that the seven cells agree."""
    short = [stem, stem.removesuffix("in")]  # građanin, građani
    extended = [stem + "ov", stem + "ev", before_e(stem) + "ev"]
    likeliest_first = extended + short if len(syllables(stem + "a")) == 2 else short + extended
    listed = [s for s in dict.fromkeys(likeliest_first) if evidence.lists(before_i(s) + "i", before_i(s) + "ima")]
    # The form in -ima decides, since it is seldom a form of some other word as well.
    listed.sort(key=lambda plural_stem: evidence.frequency(before_i(plural_stem) + "ima"), reverse=True)
    return merge([_plural_on(plural_stem, lemma, stem, evidence) for plural_stem in listed])


def _plural_on(plural_stem: str, lemma: str, stem: str, evidence: Evidence) -> Paradigm:
    genitive = [plural_stem + "a"]
    if plural_stem == stem and stem in without_moving_a(lemma):  # lovaca, petala
        genitive = [*evidence.keep(stem + "iju"), re.sub("o$", "l", lemma) + "a"]
    elif plural_stem == stem:  # studenata, gostiju
        genitive = evidence.commonest_first(*(start + "a" for start in with_moving_a(stem)), stem + "iju") or genitive
    nominative, dative = before_i(plural_stem) + "i", before_i(plural_stem) + "ima"
    return in_cells("pl", [nominative, genitive, dative, plural_stem + "e", nominative, dative, dative])
