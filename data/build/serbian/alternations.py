"""The sound changes that a stem undergoes before an ending."""

import re

from morphviz.languages.serbian.sounds import DEVOICED, segments, syllables

PALATALS = ("j", "č", "ć", "š", "ž", "đ")  # lj, nj and dž end in these letters too
VELARS = ("k", "g", "h")

_VOICELESS = ("p", "t", "k", "c", "s", "č", "ć", "š", "f", "h")
_TIGHT_CLUSTERS = ("st", "št", "zd", "žd", "šć", "šč", "žđ")
_JOTATED = {"st": "šć", "sl": "šlj", "zn": "žnj", "t": "ć", "d": "đ", "l": "lj", "n": "nj", "ć": "ć", "đ": "đ"}


def before_i(stem: str) -> str:
    """savetnik, savetnici; zadatk-, zadaci."""
    changed = stem[:-1] + {"k": "c", "g": "z", "h": "s"}.get(stem[-1], stem[-1])
    return re.sub("tc$", "c", changed)


def before_e(stem: str) -> str:
    """savetnik, savetniče; pisc-, pišče."""
    changed = stem[:-1] + {"k": "č", "c": "č", "g": "ž", "z": "ž", "h": "š"}.get(stem[-1], stem[-1])
    return re.sub("sč$", "šč", changed)


def with_ju(stem: str) -> str:
    """strast, strašću; ljubav, ljubavlju; reč, rečju."""
    for old, new in _JOTATED.items():
        if stem.endswith(old):
            return stem.removesuffix(old) + new + "u"
    return stem + ("lju" if stem[-1] in "pbmv" else "ju")


def without_moving_a(lemma: str) -> list[str]:
    """The stems that a nominative could have if its last a drops: lovc-, vrapc-, oc-, nosioc-, ugl-."""
    sounds = segments(lemma)
    if len(sounds) < 3 or sounds[-2] != "a":
        return []
    start, before, last = "".join(sounds[:-3]), sounds[-3], sounds[-1].replace("o", "l")
    stems = [start + before + last]
    if last in _VOICELESS:
        stems += [start + DEVOICED.get(before, before) + last]
    if (before, last) == ("z", "k"):  # mozak, mozga
        stems += [start + "zg"]
    if before == "l":
        stems += [start + "o" + last]
    if before in ("t", "d") and last == "c":
        stems += [start + last]
    return stems


def with_moving_a(stem: str) -> list[str]:
    """The stems that a genitive plural could have if an a parts the last consonants: igal-, beležak-."""
    if not ends_in_cluster(stem):
        return []
    *start, before, last = segments(stem)
    voiced = [sound for sound, voiceless in DEVOICED.items() if voiceless == before]
    # The s of iskustvo stays; the s of sveska was a z.
    return ["".join(start) + sound + "a" + last for sound in (before, *voiced)]


def ends_in_cluster(stem: str) -> bool:
    """Whether the stem ends in consonants that a bare -a cannot follow in the genitive plural."""
    parts = syllables(stem + "a")
    return len(parts) > 1 and len(parts[-2].coda + parts[-1].onset) > 1 and not stem.endswith(_TIGHT_CLUSTERS)
