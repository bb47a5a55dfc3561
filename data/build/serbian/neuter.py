"""Declines neuter nouns."""

from data.build.serbian.alternations import with_moving_a
from data.build.serbian.evidence import Evidence, Paradigm, in_cells, merge


def decline(lemma: str, evidence: Evidence) -> Paradigm:
    if lemma[-1] not in "oe":
        return {}
    root = lemma[:-1]
    stem = next((stem for stem in (root + "en", root + "et", root) if evidence.lists(stem + "a", stem + "u")), "")
    if not stem:
        return {}
    endings = ("em", "om") if lemma == stem + "e" else ("om", "em")
    instrumental = evidence.keep(*(stem + ending for ending in endings))[:1] or [stem + endings[0]]
    singular = in_cells("sg", [lemma, stem + "a", stem + "u", lemma, lemma, instrumental, stem + "u"])
    plural_stems = dict.fromkeys([stem, root])  # jajeta, but jaja
    plurals = [_regular_plural(start, evidence) for start in plural_stems if evidence.lists(start + "ima")]
    if stem == root + "et":
        plurals += _borrowed_plurals(root, evidence)
    return singular | merge(plurals)


def _regular_plural(stem: str, evidence: Evidence) -> Paradigm:
    direct, oblique = stem + "a", stem + "ima"
    genitive = evidence.keep(*(start + "a" for start in with_moving_a(stem)))[:1] or [direct]
    return in_cells("pl", [direct, genitive, oblique, direct, direct, oblique, oblique])


def _borrowed_plurals(root: str, evidence: Evidence) -> list[Paradigm]:
    """Words for the young and the small use a diminutive or a collective for a plural: pilići, siročad."""
    plurals = ("ići ića ićima iće ići ićima ićima", "ad adi adi ad adi adi adi")
    paradigms = [in_cells("pl", [root + ending for ending in plural.split()]) for plural in plurals]
    listed = [paradigm for paradigm in paradigms if evidence.lists(*paradigm["nom.pl"])]
    return sorted(listed, key=lambda paradigm: evidence.frequency(paradigm["nom.pl"][0]), reverse=True)
