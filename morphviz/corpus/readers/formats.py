"""Finds the reader for a file. A reader is a function of a name and bytes that returns a `Sheet`."""

import re
from pathlib import Path

from morphviz.corpus.readers.limits import MOST_BYTES, check_bytes
from morphviz.corpus.readers.paralex import read_folder
from morphviz.corpus.readers.sheet import Sheet
from morphviz.errors import InputError
from morphviz.registry import look_up

READERS = {
    "table": "morphviz.corpus.readers.delimited:read",
    "excel": "morphviz.corpus.readers.excel:read",
    "conllu": "morphviz.corpus.readers.treebank:read",
    "zip": "morphviz.corpus.readers.archives:read_zip",
    "gzip": "morphviz.corpus.readers.archives:read_gzip",
}
# How a format begins. Contents count before the name, since files are often misnamed.
SIGNATURES = {
    "zip": rb"PK[\x03\x05]",
    "gzip": rb"\x1f\x8b",
    "excel": rb"\xd0\xcf\x11\xe0",
    "conllu": rb"(?:\xef\xbb\xbf)?(?:#.*\n|\r?\n)*1(?:-\d+)?(?:\t[^\t\n]+){5}\t[\d_]+(?:\t[^\t\n]+){3}\n",
}
SUFFIXES = {".conllu": "conllu", ".conll": "conllu"}
NO_CORPUS = {
    ".json": "is JSON. A Paralex package needs its tables too: give its folder, or a zip of the folder",
    ".vec": "holds word vectors, which go with a corpus. Give the table of forms first",
}


def read_file(name: str, content: bytes) -> Sheet:
    """Opens no path and no address, whatever the file says."""
    check_bytes(name, len(content))
    suffix = Path(name).suffix.lower()
    if suffix in NO_CORPUS:
        raise InputError(f"{name} {NO_CORPUS[suffix]}.")
    signed = (kind for kind, signature in SIGNATURES.items() if re.match(signature, content[:20_000]))
    sheet: Sheet = look_up(READERS, next(signed, SUFFIXES.get(suffix, "table")), "format")(name, content)
    return sheet


def read_path(path: str | Path) -> Sheet:
    """A folder, or the JSON file in it, is a Paralex package."""
    path = Path(path)
    if path.is_dir() or (path.suffix.lower() == ".json" and path.is_file()):
        return read_folder(path, contents)
    return read_file(path.name, contents(path))


def contents(path: Path) -> bytes:
    try:
        check_bytes(path.name, path.stat().st_size)
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    check_bytes(path.name, len(content))
    return content
