"""Load a file of your own, and check how it was read."""

from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from morphviz.corpus.readers import ROLES, read_file, template
from morphviz.errors import InputError
from morphviz.languages import LANGUAGES
from morphviz.ui import components, selection, text, visitor
from morphviz.ui.downloads import table_downloads
from morphviz.ui.upload import Upload

PREVIEW_ROWS = 200
NO_COLUMN = ""
MAIN_ROLES = ("lemma", "form", "cell", "frequency", "class")

me = visitor.current()


def use(upload: Upload) -> None:
    me.keep(upload)
    if upload.loaded:
        st.session_state["next_corpus"] = visitor.OWN  # the sidebar has been drawn in this run
    st.rerun()


def uploader(label: str) -> UploadedFile | None:
    """It empties itself once a file has been taken."""
    return st.file_uploader(label, key=f"{label} {me.upload.serial if me.upload else ''}")


def offer_to_load(label: str) -> None:
    """A file that cannot be read leaves the present one as it is."""
    if file := uploader(label):
        try:
            with st.spinner("Reading the file…", show_time=True):
                upload = Upload(read_file(file.name, file.getvalue()), file.size)
        except InputError as error:
            st.error(text.as_markdown(str(error)))
        else:
            use(upload)


st.title("What do your own words look like?", anchor=False)
if me.upload is None:
    st.markdown(
        "Load a table (CSV, TSV or Excel) with a **lemma**, a **form** and a **cell** in each row, or with a column "
        "for each cell. UniMorph files, CoNLL-U treebanks and zipped Paralex packages work too. Every page then works "
        "on your words. No one else sees them, and they are forgotten after four idle hours."
    )
    offer_to_load("Your file")
    st.header("A table to start from", anchor=False)
    st.dataframe(template(), hide_index=True, height=250)
    table_downloads("The template", "template", template)
    st.stop()

upload, sheet = me.upload, me.upload.sheet


def read_again(**choices: Any) -> Upload:
    with st.spinner("Reading the file again…", show_time=True):
        return replace(upload, **choices)


with st.container(horizontal=True, vertical_alignment="center"):
    found = f"{sheet.name} ({sheet.format})"
    if upload.loaded:
        corpus = upload.loaded.corpus
        found += f" has {text.count(len(corpus.lemmas), 'lemma')} in {text.count(len(corpus.forms), 'form')}"
        found += f" and {text.count(corpus.forms['cell'].nunique(), 'cell')}."
        if corpus.vectors is not None:
            found += f" Forms with a word vector: {np.isfinite(corpus.vectors[:, 0]).sum():,}."
    st.markdown(text.as_markdown(found), width="stretch")
    st.button("Explore it", type="primary", disabled=not upload.loaded, on_click=selection.explore_own_file)
    with st.popover("Load another file"):
        offer_to_load("A file to replace this one and its runs")
        if st.button("Forget this file"):
            me.keep(None)
            st.rerun()
if upload.problem:
    st.error(text.as_markdown(upload.problem))

with st.container(horizontal=True, vertical_alignment="bottom"):
    languages = sorted(LANGUAGES, key=lambda name: name != "generic")
    language = st.selectbox(
        "Language",
        languages,
        languages.index(upload.language),
        lambda name: "Any other" if name == "generic" else name.capitalize(),
        help="A known language brings its sounds, endings and neighbourhoods. In any other, letters are the sounds, "
        "and neighbourhoods are found from the paradigms.",
        width=160,
        key=f"language {upload.serial}",
    )
    kinds = [None, *sheet.parts_of_speech]
    kind = None
    if len(kinds) > 2:
        kind = st.selectbox(
            "Part of speech",
            kinds,
            kinds.index(upload.part_of_speech),
            lambda name: f"{name} ({sheet.parts_of_speech[name]:,})" if name else "Nouns, if any",
            width=180,
            key=f"kind {upload.serial}",
        )
    with st.popover("Word vectors", disabled=not upload.loaded):
        if vectors := uploader("A .vec file, for the Meaning page"):
            if (with_vectors := read_again(vectors=vectors.getvalue())).loaded:
                use(with_vectors)
            st.error(text.as_markdown(with_vectors.problem))

names = [NO_COLUMN, *sheet.table.columns]
recognised = {role: sheet.columns.get(role, NO_COLUMN) for role in ROLES}
with st.container(horizontal=True, vertical_alignment="bottom"):
    main, more = st.container(horizontal=True, width="content"), st.popover("More columns").container(horizontal=True)
chosen = {}
for role, column in recognised.items():
    chosen[role] = (main if role in MAIN_ROLES else more).selectbox(
        f"{'Part of speech' if role == 'pos' else role.capitalize()} column",
        names,
        names.index(upload.columns.get(role, column)),
        lambda name: name or "none",
        width=140,
        key=f"{role} {upload.serial}",
    )
if sheet.cell_columns and not chosen["form"]:
    st.caption(text.as_markdown(f"A column for each cell: {', '.join(sheet.cell_columns)}"))
columns = {} if chosen == recognised else chosen
if (language, kind, columns) != (upload.language, upload.part_of_speech, upload.columns):
    use(read_again(language=language, part_of_speech=kind, columns=columns))

if upload.loaded:
    for note in upload.loaded.notes:
        st.caption(text.as_markdown(note))
    left_out = upload.loaded.left_out
    rows = [[f"{count:,}", text.note(reason), text.note(lines)] for reason, count, lines in left_out.to_numpy()]
    report = text.table(["rows", "why", "first lines"], rows, "Left out", wrap=True)
    components.words("left_out", report if rows else "<p>Nothing was left out.</p>")
st.dataframe(sheet.table.head(PREVIEW_ROWS).rename_axis("line"), height=280)
