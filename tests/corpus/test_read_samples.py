"""Other people's files, against counts made here without the readers."""

import csv
from collections import Counter

import pytest

from morphviz.corpus import load_corpus
from morphviz.corpus.readers import build_corpus, read_file, read_path
from morphviz.corpus.writers import to_csv, to_xlsx


def fields_of(path):
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line]


def records_of(path, delimiter=","):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def pairs_of(corpus):
    return Counter(zip(corpus.forms["lemma"], corpus.forms["form"], strict=True))


@pytest.mark.parametrize("name", ["serbian/sr_set-ud-dev.conllu", "finnish/fi_tdt_excerpt.conllu"])
@pytest.mark.parametrize("is_named", [True, False])
def test_treebanks(reference, name, is_named):
    expected = Counter(
        (row[2].lower().replace("#", ""), row[1].lower(), row[5].split("Case=")[1][:3].lower())
        for row in fields_of(reference / name)
        if row[0].isdigit() and row[3] == "NOUN" and "Case=" in row[5]
    )
    corpus = load_corpus(reference / name, name.split("/")[0] if is_named else "generic")
    assert corpus.forms.groupby(["lemma", "form", "case"])["frequency"].sum().to_dict() == expected
    assert (corpus.about.tokens, corpus.about.floor) == (expected.total(), 0)
    assert (corpus.lemmas["neighbourhood"] == "other").mean() < 0.2


@pytest.mark.parametrize("language", ["finnish", "serbo-croatian"])
@pytest.mark.parametrize("part", ["train-low", "train-medium", "train-high", "dev", "test"])
def test_shared_task_files(reference, language, part):
    path = reference / "inflection" / f"{language}-{part}"
    rows = fields_of(path)
    nouns = {tuple(row) for row in rows if row[2].startswith("N;") and row[1] not in ("singular", "plural")}
    loaded = build_corpus(read_path(path))
    assert pairs_of(loaded.corpus) == Counter(
        (lemma.lower(), " ".join(form.lower().split())) for lemma, form, _ in nouns
    )
    assert loaded.left_out["rows"].sum() == len(rows) - len(nouns)


def test_raw_serbo_croatian(reference):
    path = reference / "serbian/unimorph_hbs_raw_excerpt.tsv"
    nouns = [row for row in fields_of(path) if row[2].startswith("N;") and row[1] not in ("singular", "plural")]
    corpus = load_corpus(path, "serbian")
    assert len(corpus.forms) == len(nouns)
    assert corpus.forms["form"].str.fullmatch("[a-zčćšđž ]+").all()
    assert (corpus.forms["case"] == "loc").sum() == sum("ESS" in row[2] for row in nouns)
    assert corpus.noun("dom").paradigm["loc.sg"] == ["domu"]
    assert corpus.lemmas.loc["upotreba", ["gender", "neighbourhood"]].tolist() == ["f", "feminine, simple"]


def test_raw_finnish(reference):
    path = reference / "finnish/unimorph_raw_excerpt.txt"
    corpus = load_corpus(path, "finnish")
    assert len(corpus.forms) == sum(row[2].startswith("N;") for row in fields_of(path))
    assert corpus.noun("pelto").paradigm["ine.sg"] == ["pellossa"]
    assert corpus.lemmas.loc["pelto", ["class", "gradation", "neighbourhood"]].tolist() == ["1", "I", "1I"]


def test_unimorph_tags_give_the_cases_that_the_file_also_spells_out(reference):
    path = reference / "finnish/unimorph_noun_paradigms.tsv"
    forms = build_corpus(read_path(path), columns={"case": "", "number": ""}).corpus.forms
    expected = {(row["form"].lower(), f"{row['case']}.{row['number']}") for row in records_of(path, "\t")}
    assert set(zip(forms["form"], forms["cell"], strict=True)) == expected


def test_verbs_are_read_where_there_are_no_nouns(reference):
    path = reference / "finnish/unimorph_verb_past3sg.tsv"
    corpus = load_corpus(path)
    assert pairs_of(corpus) == Counter((row["lemma"], row["form"]) for row in records_of(path, "\t"))
    assert set(corpus.forms["tense"]) == {"pst"}


def test_a_word_list_with_classes(reference):
    path = reference / "finnish/kotus2024_classes.tsv"
    corpus = load_corpus(path)
    assert set(corpus.lemmas.index) == {row["lemma"].lower() for row in records_of(path, "\t") if row["pos"] == "noun"}
    assert corpus.lemmas.loc["mato", "neighbourhood"] == "1F"


def test_latin_verbs(reference):
    path = reference / "dlm/latin.csv"
    corpus = load_corpus(path)
    assert pairs_of(corpus) == Counter((row["Lexeme"], row["Word"]) for row in records_of(path))
    assert corpus.noun("vocare").paradigm["prs.ind.act.1.pl"] == ["vocaamus"]
    assert not corpus.forms["variant"].any()


@pytest.mark.parametrize(("folder", "table"), [("ngkolmpu", "Ngkolmpu_v"), ("qumin-test", "test")])
def test_paralex_packages(reference, folder, table):
    path = reference / "formats" / f"paralex-{folder}"
    expected = {
        (row["lexeme"], row["cell"], row["phon_form"].replace(" ", "")): int(row.get("frequency", 1))
        for row in records_of(path / f"{table}_paradigms.csv")
        if row["phon_form"] != "#DEF#"
    }
    assert load_corpus(path).forms.set_index(["lemma", "cell", "form"])["frequency"].to_dict() == expected


def assert_reads_back(corpus, write):
    again = build_corpus(read_file("export", write(corpus.table())), corpus.about.language).corpus
    assert again.table().equals(corpus.table())
    assert again.forms["variant"].equals(corpus.forms["variant"])
    assert again.lemmas["neighbourhood"].to_dict() == corpus.lemmas["neighbourhood"].to_dict()
    assert again.about.has_frequencies == corpus.about.has_frequencies


@pytest.mark.parametrize("name", ["serbian-407", "serbian", "finnish"])
def test_a_bundled_corpus_reads_back(name):
    assert_reads_back(load_corpus(name), to_csv)


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("serbian/sr_set-ud-dev.conllu", "serbian"),
        ("finnish/fi_tdt_excerpt.conllu", "finnish"),
        ("dlm/latin.csv", "generic"),
        ("formats/paralex-ngkolmpu", "generic"),
    ],
)
def test_a_loaded_file_reads_back(reference, name, language, write):
    assert_reads_back(load_corpus(reference / name, language), write)


def test_adjectives_read_back_with_their_gender_in_the_cell(reference):
    sheet = read_path(reference / "inflection/serbo-croatian-dev")
    assert_reads_back(build_corpus(sheet, part_of_speech="adj").corpus, to_csv)


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_text_like_a_formula_reads_back(write):
    table = b"lemma,form,cell,freq,class\n-a,-ima,dat.pl,0.1,=1+1\n@a,''+a,nom.sg,1.234,-a\n"
    corpus = build_corpus(read_file("a.csv", table)).corpus
    assert corpus.forms["form"].tolist() == ["-ima", "'+a"]
    assert_reads_back(corpus, write)
