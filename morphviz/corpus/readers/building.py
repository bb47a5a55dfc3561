"""Makes a corpus of a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from morphviz.corpus.corpus import Corpus
from morphviz.corpus.readers.about import about_of
from morphviz.corpus.readers.cells import with_cells
from morphviz.corpus.readers.columns import with_overrides
from morphviz.corpus.readers.conventions import CONVENTIONS, Conventions
from morphviz.corpus.readers.counts import read_counts
from morphviz.corpus.readers.left_out import LeftOut
from morphviz.corpus.readers.nouns import lemmas_of
from morphviz.corpus.readers.parts_of_speech import choose, kind_of, parts_of_speech
from morphviz.corpus.readers.rows import long_rows, with_words
from morphviz.corpus.readers.sheet import Sheet
from morphviz.corpus.readers.vec import read_vectors
from morphviz.errors import InputError
from morphviz.languages import get_language
from morphviz.languages.generic import Generic

KEY = ["lemma", "cell", "form"]


@dataclass(frozen=True, eq=False)
class Loaded:
    corpus: Corpus
    left_out: pd.DataFrame  # `reason`, the number of `rows`, and the first few `lines`
    notes: tuple[str, ...] = ()  # choices made in reading and building, which the user may want to check
    part_of_speech: str = ""


def build_corpus(
    sheet: Sheet,
    language: str = "generic",
    columns: Mapping[str, str] | None = None,
    part_of_speech: str | None = None,
    vectors: bytes | None = None,
) -> Loaded:
    """`columns` overrides the sheet's column for a role ("" for none), and `vectors` is a .vec file."""
    language = language.lower()
    known, conventions = get_language(language), CONVENTIONS.get(language, Conventions())
    roles = with_overrides(sheet.table, sheet.columns, columns or {})
    left_out, notes = LeftOut(sheet.left_out), list(sheet.notes)

    # A few lines cannot tell these code pages apart (č in one is è in the others), but the language can.
    is_recoded = bool(conventions.code_page) and sheet.encoding in ("cp1252", "cp1254")
    if sheet.encoding.startswith("cp"):
        encoding = conventions.code_page if is_recoded else sheet.encoding
        notes.append(f"{sheet.name} is not in Unicode and was read as {encoding}. If letters look wrong, use UTF-8.")

    def spell(text: str) -> str:
        return known.normalise(conventions.respell(text))

    def recode_and_spell(text: str) -> str:
        return spell(text.encode(sheet.encoding).decode(conventions.code_page, "replace") if is_recoded else text)

    table, chosen = _of_one_part_of_speech(sheet, roles, part_of_speech, left_out)
    rows = with_words(long_rows(sheet, table, roles), recode_and_spell, sheet.rows_are_tokens, left_out)
    _check_any(sheet, rows, left_out)
    are_nouns = kind_of(chosen) in ("", "noun", "proper noun")
    rows, cell_features = with_cells(rows, conventions.values, are_nouns)
    rows = left_out.drop(rows, rows["cell"] == "", "no cell")
    _check_any(sheet, rows, left_out)

    if "frequency" in rows:
        counts, count_notes = read_counts(sheet.name, rows["frequency"], sheet.decimal_mark)
        notes += count_notes if counts.any() else [f"No frequency in {sheet.name} is above 0, so none was used."]
        rows = rows.assign(frequency=counts) if counts.any() else rows.drop(columns="frequency")
    elif "frequency" in roles:
        notes.append(f"The column {roles['frequency']} was not used: a wide table has no count for each form.")
    forms = _forms(rows, cell_features, sheet.rows_are_tokens, left_out)

    is_generic = isinstance(known, Generic)
    # A language knows the classes of its nouns, and so of words that have the same cells, but not those of its verbs.
    is_known = not is_generic and (are_nouns or forms["cell"].isin(("gen.sg", "gen.pl")).any())
    lemmas = lemmas_of(rows, forms, known if is_known else None, conventions if is_known else Conventions())
    if is_known and "class" not in roles:
        notes.append(f"A noun with few forms takes its class from morphviz's {known.name} word list, if it is there.")
    about = about_of(sheet, language, forms, lemmas, cell_features)
    attested = forms.loc[forms["frequency"] > 0, "form"]
    matrix = None if vectors is None else read_vectors(vectors, attested.tolist(), spell)
    corpus = Corpus(
        sheet.name,
        about,
        forms,
        lemmas,
        read_vectors=None if matrix is None else matrix.view,
        own_language=Generic(forms["form"].unique().tolist()) if is_generic else None,
    )
    return Loaded(corpus, left_out.table(), tuple(notes), chosen)


def _of_one_part_of_speech(
    sheet: Sheet, roles: Mapping[str, str], wanted: str | None, left_out: LeftOut
) -> tuple[pd.DataFrame, str]:
    found = parts_of_speech(sheet.table, roles)
    chosen = choose(sheet.name, found, wanted)
    # A row that names none stays: people fill in such a column only where it changes, or only for the exceptions.
    is_other = (found != chosen) & ((found != "") | sheet.rows_are_tokens)
    return left_out.drop(sheet.table, is_other, f"another part of speech than {chosen}"), chosen


def _check_any(sheet: Sheet, rows: pd.DataFrame, left_out: LeftOut) -> None:
    if rows.empty:
        reasons = "; ".join(f"{reason} (line {lines})" for reason, _, lines in left_out.table().to_numpy().tolist())
        raise InputError(f"No row of {sheet.name} has a lemma, a form and a cell. Left out: {reasons}.")


def _forms(rows: pd.DataFrame, features: tuple[str, ...], are_tokens: bool, left_out: LeftOut) -> pd.DataFrame:
    """A row for each distinct form. The usual form of a cell is a text's commonest, and a table's first."""
    if "frequency" not in rows:
        if not are_tokens:
            rows = left_out.drop(rows, rows.duplicated(KEY), "repeats an earlier form")
        rows = rows.assign(frequency=1)
    totals = rows.groupby(KEY, sort=False)["frequency"].transform("sum")
    totals = totals.astype(int) if (totals % 1 == 0).all() else totals
    forms = rows.assign(frequency=totals, paradigm=pd.factorize(rows["lemma"])[0]).drop_duplicates(KEY)
    if are_tokens:
        forms = forms.sort_values("frequency", ascending=False, kind="stable")
    forms = forms.sort_values(["paradigm", "rank"], kind="stable").reset_index(drop=True)
    forms["variant"] = forms.duplicated(["lemma", "cell"])
    return forms[["lemma", "form", "cell", "frequency", "variant", *features]]
