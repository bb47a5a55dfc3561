"""A sheet of any shape as a row a form, indexed by line number."""

import re
from collections.abc import Callable, Mapping

import pandas as pd

from morphviz.corpus.readers.columns import cell_columns, feature_columns, plain
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.limits import check_rows
from morphviz.corpus.readers.sheet import Sheet, mapped
from morphviz.errors import InputError

CITATION = "citation"  # the one cell of a word list
NO_FORM = {"", "-", "--", "–", "—", "_", "?", "N/A", "n/a", "#N/A", "#MISSING#"}
DEFECTIVE = "#DEF#"
HEADINGS = ("singular", "plural")  # UniMorph took some tables' headings for forms
_BETWEEN_FORMS = ",;/|~\n"
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff\x00]")


def long_rows(sheet: Sheet, table: pd.DataFrame, columns: Mapping[str, str]) -> pd.DataFrame:
    """A column for each role and each feature that the table has, and always `lemma`, `form` and `cell`."""
    features = feature_columns(table, columns)
    rows = pd.DataFrame({role: table[column] for role, column in (features | dict(columns)).items()})
    if "lemma" in rows and (rows["lemma"] == "").mean() >= 0.5:  # written once for each paradigm, or in merged cells
        rows["lemma"] = rows["lemma"].mask(rows["lemma"] == "").ffill().fillna("")

    if wide := cell_columns(table, columns):
        check_rows(f"{sheet.name}, with a row a form,", len(table) * len(wide))
        rows = rows.drop(columns=["frequency", "cell"], errors="ignore")
        parts = [rows.assign(form=table[column], cell=re.sub(r" \(\d+\)$", "", column)) for column in wide]
        return pd.concat(parts).sort_index(kind="stable")

    has_cells = "cell" in rows or bool(features.keys() - {"gender", "animacy"})
    if "lemma" in rows and "class" in rows and "form" not in rows and not has_cells:
        return rows.assign(form=rows["lemma"], cell=CITATION)
    present = {"lemma": "lemma" in rows, "form": "form" in rows, "cell": has_cells}
    if missing := [role for role, is_present in present.items() if not is_present]:
        raise InputError(
            f"{sheet.name} has no column that morphviz recognises as the {' or the '.join(missing)}. "
            f"Say which it is, or rename it. The columns are {', '.join(table.columns[:20])}."
        )
    if plain(columns["form"]) == "phonform":  # Paralex puts a space between sounds
        rows["form"] = rows["form"].str.replace(" ", "")
    return rows if "cell" in rows else rows.assign(cell="")


def with_words(rows: pd.DataFrame, spell: Callable[[str], str], are_tokens: bool, left_out: LeftOut) -> pd.DataFrame:
    """The rows that have a lemma and a form, with one form each, in the corpus's spelling."""
    rows = left_out.drop(rows, rows["lemma"].isin(NO_FORM), "no lemma")
    rows = left_out.drop(rows, rows["form"].str.upper() == DEFECTIVE, "a defective cell (#DEF#)")
    is_r_missing = (rows["form"] == "NA") & ~rows["lemma"].str.lower().str.startswith("n")
    rows = left_out.drop(rows, rows["form"].isin(NO_FORM) | is_r_missing, "no form")
    is_heading = rows["form"].isin(HEADINGS) & ~rows["lemma"].str.lower().str.match("sing|plur")
    rows = left_out.drop(rows, is_heading, "a table's heading in place of a form")
    if not are_tokens:
        rows = _one_form_each(rows)

    def tidy(text: str) -> str:
        return spell(" ".join(_INVISIBLE.sub("", text).split()))

    # Finnish treebanks mark the parts of a compound: aamu#pala.
    lemmas = mapped(rows["lemma"], lambda lemma: tidy(re.sub("#(?=.)", "", lemma)))
    rows = rows.assign(lemma=lemmas, form=mapped(rows["form"], tidy))
    return left_out.drop(rows, (rows["lemma"] == "") | (rows["form"] == ""), "nothing visible as lemma or form")


def _one_form_each(rows: pd.DataFrame) -> pd.DataFrame:
    """A count beside several forms goes to the first."""
    several = rows["form"].str.contains(f"[{_BETWEEN_FORMS}]").to_numpy()
    if not several.any():
        return rows
    pairs = zip(rows["lemma"].tolist(), rows["form"].tolist(), several, strict=True)
    split = [_forms_in(form, lemma) if is_several else [form] for lemma, form, is_several in pairs]
    places = pd.RangeIndex(len(rows)).repeat([len(forms) for forms in split])
    rows = rows.iloc[places].assign(form=[form for forms in split for form in forms])
    return rows.assign(frequency=rows["frequency"].mask(places.duplicated(), "0")) if "frequency" in rows else rows


def _forms_in(text: str, lemma: str) -> list[str]:
    """
    >>> _forms_in("ruku / ruka", "ruka"), _forms_in("P/E-luvun", "P/E-luku")
    (['ruku', 'ruka'], ['P/E-luvun'])
    """
    marks = "".join(mark for mark in _BETWEEN_FORMS if mark not in lemma)
    forms = [form.strip() for form in re.split(f"[{marks}]", text)] if marks else []
    return [form for form in forms if form not in NO_FORM] or [text]
