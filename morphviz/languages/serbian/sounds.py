"""Segments, their phonetic features, and syllables. Serbian is spelled as it sounds."""

import re
from functools import lru_cache
from itertools import pairwise

from morphviz.languages.base import Syllable

# The features of the paper's Table 5, in its order, each with the segments that have it.
_SEGMENTS_WITH = {
    "consonantal": "p b t d k g f v c s z ž š dž đ č ć h m n nj l lj r j",
    "vocalic": "i e a o u",
    "obstruent": "p b t d k g f v c s z ž š dž đ č ć h",
    "sonorant": "m n nj l lj r j i e a o u",
    "lateral": "l lj",
    "continuant": "f v c s z ž š dž đ č ć h l lj r j i e a o u",
    "noncontinuant": "p b t d k g c dž đ č ć m n nj",
    "voiced": "b d g v z ž dž đ m n nj l lj r j i e a o u",
    "voiceless": "p t k f c s š č ć h",
    "nasal": "m n nj",
    "labial": "p b f v m o u",
    "coronal": "t d c s z dž đ č ć n l r i e",
    "palatal": "đ ć nj lj j",
    "high": "i u",
    "distributed": "ž š dž č l lj",
    "dorsal": "k g h a o u",
}
_CLASSES = {feature: frozenset(members.split()) for feature, members in _SEGMENTS_WITH.items()}

VOWELS = _CLASSES["vocalic"]
OBSTRUENTS = _CLASSES["obstruent"]
FEATURE_NAMES = tuple(_CLASSES)
FEATURES = {
    segment: frozenset(feature for feature, members in _CLASSES.items() if segment in members)
    for segment in f"{_SEGMENTS_WITH['consonantal']} {_SEGMENTS_WITH['vocalic']}".split()
}
DEVOICED = {"b": "p", "d": "t", "g": "k", "z": "s", "ž": "š", "đ": "ć", "dž": "č"}

_SEGMENT = re.compile("lj|nj|dž|.", re.DOTALL)
# Where a prefix ends inside what looks like a digraph. Each pattern stops short of any ending, so that a stem divides
# as it does within its forms.
_PREFIX_BEFORE_FALSE_DIGRAPH = re.compile(
    "in(?=jek|jic|junk)|kon(?=jug|junk|jekt)|van(?=jezi)|an(?=jon)|tan(?=jug)"
    "|nad(?=živ|nje)|od(?=živ|val|vak)|pod(?=žanr|žup|nje)|pred(?=želu|živ)"
)
_SIBILANTS = frozenset({"s", "z", "š", "ž"})
_GLIDING = frozenset({"r", "l", "lj", "j", "v"})


def segments(word: str) -> tuple[str, ...]:
    """
    >>> segments("konj"), segments("injekcija")[:3]
    (('k', 'o', 'nj'), ('i', 'n', 'j'))
    """
    prefix = _PREFIX_BEFORE_FALSE_DIGRAPH.match(word)
    cut = prefix.end() if prefix else 0
    return (*word[:cut], *_SEGMENT.findall(word, cut))


@lru_cache(maxsize=2**14)
def syllables(word: str) -> tuple[Syllable, ...]:
    """
    >>> ["".join(onset + nucleus + coda) for onset, nucleus, coda in syllables("opstanak")]
    ['op', 'sta', 'nak']
    """
    sounds = segments(word)
    nuclei = [index for index in range(len(sounds)) if _is_nucleus(sounds, index)]
    if not nuclei:
        return ()
    cuts = [right - _onset_length(sounds[left + 1 : right]) for left, right in pairwise(nuclei)]
    return tuple(
        Syllable(sounds[start:nucleus], (sounds[nucleus],), sounds[nucleus + 1 : end])
        for nucleus, (start, end) in zip(nuclei, pairwise([0, *cuts, len(sounds)]), strict=True)
    )


def _is_nucleus(sounds: tuple[str, ...], index: int) -> bool:
    sound = sounds[index]
    if sound == "r":  # prst, rđa
        return VOWELS.isdisjoint(sounds[max(index - 1, 0) : index + 2])
    if sound in ("l", "n"):  # bicikl, njutn
        return 0 < index == len(sounds) - 1 and sounds[index - 1] in OBSTRUENTS
    return sound in VOWELS


def _onset_length(cluster: tuple[str, ...]) -> int:
    """How many of the consonants between two nuclei begin the second syllable. Never three, to suit the frame."""
    if len(cluster) < 2:
        return len(cluster)
    first, second = cluster[-2:]
    return 2 if first in _SIBILANTS or (first in OBSTRUENTS and second in _GLIDING) else 1
