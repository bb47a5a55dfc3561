"""Declines feminine nouns, and the masculine ones in -a, which take the same endings."""

from data.build.serbian.alternations import VELARS, before_i, ends_in_cluster, with_ju, with_moving_a, without_moving_a
from data.build.serbian.evidence import Evidence, Paradigm, in_cells
from morphviz.languages.serbian.sounds import syllables

_RESIST_PALATALISATION = ("čk", "ćk", "ck", "zg", "sh")  # tački, kocki, tezgi


def decline_in_a(lemma: str, evidence: Evidence) -> Paradigm:
    stem = lemma[:-1]
    if not evidence.lists(stem + "e", stem + "u", stem + "om"):
        return {}
    dative = _dative(stem, evidence)
    vocative = stem + ("e" if lemma.endswith("ica") and len(syllables(lemma)) > 2 else "o")
    paradigm = in_cells("sg", [lemma, stem + "e", dative, stem + "u", vocative, stem + "om", dative])
    if evidence.lists(stem + "ama"):
        direct, oblique = stem + "e", stem + "ama"
        paradigm |= in_cells(
            "pl", [direct, _genitive_plural(stem, evidence), oblique, direct, direct, oblique, oblique]
        )
    return paradigm


def decline_in_consonant(lemma: str, evidence: Evidence) -> Paradigm:
    stems = [lemma + "l"] if lemma.endswith("o") else [lemma]  # so, soli
    stem = next((stem for stem in stems + without_moving_a(lemma) if evidence.lists(stem + "i")), "")
    if not stem or evidence.lists(stem + "om"):  # -om betrays a masculine noun
        return {}
    oblique, plural = stem + "i", stem + "ima"
    paradigm = in_cells("sg", [lemma, oblique, oblique, lemma, oblique, [with_ju(stem), oblique], oblique])
    if evidence.lists(plural):
        genitive = [oblique, *evidence.keep(stem + "iju")]
        paradigm |= in_cells("pl", [oblique, genitive, plural, oblique, oblique, plural, plural])
    return paradigm


def _dative(stem: str, evidence: Evidence) -> list[str]:
    plain, palatalised = stem + "i", before_i(stem) + "i"
    if not stem.endswith(VELARS) or not evidence.lists(palatalised):
        return [plain]
    if stem.endswith(_RESIST_PALATALISATION):
        return [plain, palatalised]
    if ends_in_cluster(stem):  # a listed banki may be the genitive plural
        return [palatalised]
    return evidence.commonest_first(palatalised, plain)


def _genitive_plural(stem: str, evidence: Evidence) -> list[str]:
    if not ends_in_cluster(stem):
        return [stem + "a"]
    parted = evidence.keep(*(start + "a" for start in with_moving_a(stem)))
    if not parted:
        return [stem + "i"]
    # The dative ends in -i too, so the two cannot be weighed: the moving a leads if it is in use at all.
    if evidence.frequency(parted[0]) or not evidence.lists(stem + "i") or not evidence.frequency(stem + "i"):
        return [parted[0], *evidence.keep(stem + "i")]
    return [stem + "i", parted[0]]
