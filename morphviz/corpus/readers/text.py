"""Bytes as text."""

import io
import math

import charset_normalizer

from morphviz.corpus.readers.limits import check_lines
from morphviz.errors import InputError

# What editors and spreadsheets write. Among all the hundred encodings, a short file often fits a far-fetched one.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *(f"cp{page}" for page in range(1250, 1255))]


def encoding_of(name: str, content: bytes) -> str:
    check_lines(name, content)
    # Tags and phonetic symbols look like noise to a detector made for prose. So no match is dropped as noise, and
    # valid UTF-8 counts before one that looks tidier.
    matches = charset_normalizer.from_bytes(
        content, threshold=math.inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
    )
    match = max(matches, key=lambda match: match.encoding == "utf_8" and match.multi_byte_usage > 0, default=None)
    if match is None:
        raise InputError(f"{name} is not text in an encoding that morphviz knows. Save it as CSV in UTF-8.")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def lines_of(content: bytes, encoding: str) -> io.TextIOWrapper:
    """Decoded as they are read, whatever ends them."""
    return io.TextIOWrapper(io.BytesIO(content), encoding)
