"""What is in the corpus, and where it came from."""

from dataclasses import astuple
from html import escape

import streamlit as st

from morphviz.corpus.summary import shares
from morphviz.figures.corpus import rank_frequency_figure, shares_figure
from morphviz.ui import components, paradigm, selection, text

corpus = selection.corpus()
about, language, lemmas = corpus.about, corpus.language, corpus.lemmas

st.title(f"What is in this {language.name} corpus?", anchor=False)
st.markdown(
    f"**{len(lemmas):,} nouns** in **{len(corpus.attested):,} attested forms**. {text.as_markdown(about.summary)}"
)
selection.word_picker()
word = selection.word()

left, right = st.columns([3, 2], gap="medium")
with left:
    components.words("paradigm", paradigm.heading(corpus, word) + paradigm.with_frequencies(corpus, word))
    if add_ons := paradigm.add_on_forms(corpus, word):
        with st.expander(f"{len(add_ons)} more forms, with endings for ‘my’, ‘also’ and the like"):
            components.words("add_ons", text.table(["form", "meaning", "frequency"], add_ons))
with right:
    components.chart("rank-frequency", rank_frequency_figure(lemmas, word), 320, selection.select_word)
    top = lemmas["frequency"].nlargest(len(lemmas) // 10).sum() / lemmas["frequency"].sum()
    st.markdown(f"The commonest tenth of the nouns make up {top:.0%} of all their uses.")
    st.caption(text.as_markdown(f"Frequency: {about.frequency_unit}. {about.frequency_note}"))

st.header("How do the nouns and their forms divide?", anchor=False)
features = [name for name in ("case", "gender", "number") if name in (*about.noun_features, *about.cell_features)]
tables = {name: shares(corpus, name).rename(index=language.cell_name) for name in features}
for column, (name, table) in zip(st.columns(len(tables)), tables.items(), strict=True):
    uses = table["uses in text"]
    with column:
        st.markdown(f"The {uses.idxmax()} has {uses.max():.0%} of all uses.")
        components.chart(f"{name}-shares", shares_figure(name.capitalize(), table), 150 + 26 * len(table))

with st.expander("Neighbourhoods: groups of nouns that inflect alike"):
    commonest = lemmas[~lemmas["offensive"]].groupby("neighbourhood")["frequency"].idxmax().to_dict()
    rows = [
        [
            escape(str(name)),
            f"{count:,}",
            text.link(commonest[name], commonest[name]) if name in commonest else "",
            text.note(language.describe(str(name))),
        ]
        for name, count in lemmas["neighbourhood"].value_counts().items()
    ]
    headers = ["neighbourhood", "nouns", "commonest", "pattern"]
    components.words("neighbourhoods", text.table(headers, rows, wrap=True), selection.open_word)
with st.expander(f"Where it came from (licence: {about.licence})"):
    rows = [[text.note(field) for field in astuple(source)] for source in about.sources]
    components.words("sources", text.table(["source", "gives", "credit", "licence"], rows, wrap=True))
st.download_button(
    "Download the corpus as CSV",
    lambda: corpus.table().to_csv(index=False).encode("utf-8-sig"),
    f"{corpus.name}.csv",
    "text/csv",
    icon=":material/download:",
    on_click="ignore",
)
