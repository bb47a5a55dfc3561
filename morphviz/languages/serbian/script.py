"""The ways in which Serbian is typed."""

import re

_CYRILLIC = "абвгдђежзијклмнопрстћуфхцчш"
_LATIN = "abvgdđežzijklmnoprstćufhcčš"
_DIGRAPHS = {"љ": "lj", "њ": "nj", "џ": "dž", "ǉ": "lj", "ǌ": "nj", "ǆ": "dž"}
_TO_LATIN = str.maketrans(dict(zip(_CYRILLIC, _LATIN, strict=True)) | _DIGRAPHS)
_DJ = re.compile("[dđ]j*")


def to_latin(text: str) -> str:
    """Lower-case text in the Latin script.

    >>> to_latin("земља")
    'zemlja'
    """
    return text.translate(_TO_LATIN)


def merge_dj(text: str) -> str:
    """Text in which đ, dj and d are all d.

    >>> merge_dj("vođa"), merge_dj("vodja")
    ('voda', 'voda')
    """
    return _DJ.sub("d", text)
