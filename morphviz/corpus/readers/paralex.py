"""Paralex packages: a JSON file that lists tables of forms, lexemes and frequencies."""

import json
import posixpath
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from morphviz.corpus.readers import delimited
from morphviz.corpus.readers.columns import recognise
from morphviz.corpus.readers.counts import read_counts
from morphviz.corpus.readers.grid import described
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.limits import check_bytes, check_rows
from morphviz.corpus.readers.sheet import Sheet
from morphviz.errors import InputError

OF_LEXEMES = ("class", "gloss", "pos", "gender")  # a lexeme's frequency is not that of each of its forms


def read_folder(path: Path, contents: Callable[[Path], bytes]) -> Sheet:
    """`path` is the package's folder or its JSON file."""
    folder = path if path.is_dir() else path.parent
    inside = [file for pattern in ("*", "*/*", "*/*/*") for file in folder.glob(pattern) if file.is_file()]
    wanted = [file for file in inside if path.is_dir() or file == path or file.suffix != ".json"]
    files = [file.relative_to(folder).as_posix() for file in wanted]
    return read_package(folder.resolve().name, files, lambda file: contents(folder / file))


def read_package(name: str, files: Collection[str], contents: Callable[[str], bytes]) -> Sheet:
    """Only `files` are ever opened, whatever paths or addresses the package names."""
    paths = _table_paths(name, files, contents)
    bytes_read = 0

    def table(kind: str) -> Sheet | None:
        nonlocal bytes_read
        parts = []
        for path in paths.get(kind, []):
            if path not in files:
                raise InputError(f"The package {name} lists the table {path}, which is not in it.")
            content = contents(path)
            check_bytes(name, bytes_read := bytes_read + len(content))
            parts.append(delimited.read(path, content))
            check_rows(name, sum(len(part.table) for part in parts))
        return replace(parts[0], table=pd.concat(part.table for part in parts).fillna("")) if parts else None

    forms = table("forms") or table("paradigms")  # as early versions of the standard call it
    if forms is None:
        raise InputError(f"The package {name} lists no table of forms.")
    rows = forms.table
    if "lexeme" in rows and (lexemes := table("lexemes")):
        rows = _with_lexemes(rows, lexemes.table)
    if "form_id" in rows and "frequency" not in rows and (frequencies := table("frequencies")):
        rows = _with_frequencies(rows, frequencies)
    return replace(described(name, "Paralex", rows, LeftOut(forms.left_out)), encoding=forms.encoding, decimal_mark=".")


def _table_paths(name: str, files: Collection[str], contents: Callable[[str], bytes]) -> dict[str, list[str]]:
    candidates = [file for file in files if file.lower().endswith(".json")]
    candidates = [file for file in candidates if file.lower().endswith("package.json")] or candidates
    if not candidates:
        raise InputError(f"{name} is not a Paralex package: it has no NAME.package.json. Give one file instead.")
    descriptor = min(candidates, key=lambda file: (file.count("/"), file))
    try:
        resources: list[dict[str, Any]] = json.loads(contents(descriptor))["resources"]
        listed = {resource["name"]: resource.get("path", []) for resource in resources}
        return {
            kind: [
                posixpath.normpath(posixpath.join(posixpath.dirname(descriptor), path))
                for path in ([paths] if isinstance(paths, str) else paths)
            ]
            for kind, paths in listed.items()
        }
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} of {descriptor} is not valid JSON: {error.msg}.") from error
    except (KeyError, TypeError, AttributeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{descriptor} does not list a Paralex package's tables under 'resources'.") from error


def _with_lexemes(forms: pd.DataFrame, lexemes: pd.DataFrame) -> pd.DataFrame:
    if "lexeme_id" not in lexemes:
        return forms
    known, present = recognise(lexemes), recognise(forms)
    wanted = [known[role] for role in OF_LEXEMES if role in known and role not in present and known[role] not in forms]
    return forms.join(lexemes.drop_duplicates("lexeme_id").set_index("lexeme_id")[wanted], on="lexeme").fillna("")


def _with_frequencies(forms: pd.DataFrame, frequencies: Sheet) -> pd.DataFrame:
    """Each form's sum over the sources. Rows that count a whole lexeme or cell name no form."""
    table = frequencies.table
    if "form" not in table or "value" not in table:
        return forms
    sums = read_counts(frequencies.name, table["value"], ".").counts.groupby(table["form"]).sum()
    return forms.assign(frequency=forms["form_id"].map(sums.astype("str")).fillna(""))
