"""Writes the tables of both Serbian corpora. Their corpus.toml and LICENSE are not generated."""

from data.build.output import write_table
from data.build.serbian.sample import draw_sample
from data.build.serbian.tables import Sources, make_tables, read_sources
from morphviz.corpus.serbian import load_all
from morphviz.paths import DATA


def build(sources: Sources) -> None:
    forms, lemmas = make_tables(sources)
    write_table(forms, DATA / "serbian", "forms")
    write_table(lemmas, DATA / "serbian", "lemmas")
    print(f"serbian: {len(lemmas)} nouns, {len(forms)} forms")

    # The sample is drawn from what was just written, so it sees the frequencies that users see.
    forms, lemmas = draw_sample(load_all())
    write_table(forms, DATA / "serbian-407", "forms")
    write_table(lemmas, DATA / "serbian-407", "lemmas")
    print(f"serbian-407: {len(lemmas)} nouns, {(forms['frequency'] > 0).sum()} attested forms")


if __name__ == "__main__":
    build(read_sources())
