import numpy as np
import pytest

from morphviz.corpus import load_corpus
from morphviz.languages.finnish.cells import BARE_CELLS

# Table 1 of "Analyzing Finnish Inflectional Classes through Discriminative Lexicon and Deep Learning Models", with
# madoitta for its misprint matoitta. Its comitatives are stems that need a possessive, so they are no bare forms.
PAPER_NOUNS = ("mato", "matto", "masto", "made")
TABLE_1 = """
nom mato     madot     matto    matot     masto     mastot     made      mateet
gen madon    matojen   maton    mattojen  maston    mastojen   mateen    mateiden/mateitten
par matoa    matoja    mattoa   mattoja   mastoa    mastoja    madetta   mateita
ill matoon   matoihin  mattoon  mattoihin mastoon   mastoihin  mateeseen mateihin/mateisiin
ine madossa  madoissa  matossa  matoissa  mastossa  mastoissa  mateessa  mateissa
ela madosta  madoista  matosta  matoista  mastosta  mastoista  mateesta  mateista
all madolle  madoille  matolle  matoille  mastolle  mastoille  mateelle  mateille
ade madolla  madoilla  matolla  matoilla  mastolla  mastoilla  mateella  mateilla
abl madolta  madoilta  matolta  matoilta  mastolta  mastoilta  mateelta  mateilta
ess matona   matoina   mattona  mattoina  mastona   mastoina   mateena   mateina
tra madoksi  madoiksi  matoksi  matoiksi  mastoksi  mastoiksi  mateeksi  mateiksi
abe madotta  madoitta  matotta  matoitta  mastotta  mastoitta  mateetta  mateitta
ins -        madoin    -        matoin    -         mastoin    -         matein
"""


@pytest.fixture(scope="module")
def corpus():
    return load_corpus("finnish")


@pytest.fixture(scope="module")
def splits(corpus):
    return {lemma: corpus.language.splits(corpus.noun(lemma)) for lemma in corpus.lemmas.index}


@pytest.mark.parametrize("lemma", PAPER_NOUNS)
def test_paradigms_are_the_papers(corpus, lemma):
    column = 2 * PAPER_NOUNS.index(lemma)
    printed = {
        f"{case}.{number}": set(forms.split("/"))
        for case, *row in map(str.split, TABLE_1.strip().splitlines())
        for number, forms in zip(("sg", "pl"), row[column : column + 2], strict=True)
        if forms != "-"
    }
    paradigm = corpus.noun(lemma).paradigm
    assert {cell: set(paradigm[cell]) for cell in BARE_CELLS} == printed
    assert corpus.lemmas.at[lemma, "frequency"] > 0


def test_size(corpus):
    assert len(corpus.lemmas.index.difference(["mato", "masto", "made"])) == 2000
    assert corpus.attested["form"].nunique() >= 37_000


def test_each_noun_begins_with_its_bare_cells_in_order(corpus):
    usual = corpus.forms[~corpus.forms["variant"]].groupby("lemma").head(len(BARE_CELLS))
    assert usual["cell"].tolist() == list(BARE_CELLS) * len(corpus.lemmas)
    assert usual.loc[usual["cell"] == "nom.sg", "form"].tolist() == corpus.lemmas.index.tolist()


def test_cells_spell_out_their_features(corpus):
    cells = corpus.forms[["cell", "case", "number", "possessive", "clitic"]].drop_duplicates()
    assert all(cell == ".".join(filter(None, values)) for cell, *values in cells.itertuples(index=False))


def test_only_bare_forms_may_be_unattested(corpus):
    assert set(corpus.forms.loc[corpus.forms["frequency"] == 0, "cell"]) <= set(BARE_CELLS)


def test_the_commonest_form_of_a_cell_comes_first(corpus):
    assert not (corpus.forms.groupby(["lemma", "cell"])["frequency"].diff() > 0).any()
    assert corpus.noun("ruoka").paradigm["gen.sg"] == ["ruoan", "ruuan"]


@pytest.mark.parametrize(
    ("lemma", "before", "alternations", "after"),
    [
        ("talo", "talo", {""}, ""),
        ("masto", "masto", {""}, ""),
        ("mato", "ma", {"t", "d"}, "o"),
        ("matto", "mat", {"t", ""}, "o"),
        ("käsi", "kä", {"si", "de", "te", "t", "s"}, ""),
    ],
)
def test_alternations_are_what_a_teacher_would_mark(splits, lemma, before, alternations, after):
    assert {split[:3] for split in splits[lemma].values()} == {(before, middle, after) for middle in alternations}


def test_every_form_but_the_nominative_singular_has_a_suffix(splits):
    for noun in splits.values():
        for (cell, form), split in noun.items():
            assert "".join(split) == form
            assert (split.suffix == "") == (cell == "nom.sg"), form


def test_the_stem_of_class_1_never_changes_without_gradation(corpus, splits):
    steady = corpus.lemmas.index[corpus.lemmas["neighbourhood"].isin(["1", "2", "3"])]
    assert [lemma for lemma in steady if {split.stem for split in splits[lemma].values()} != {lemma}] == []


def test_nearly_all_attested_forms_fit_the_frame(corpus):
    language = corpus.language
    words = [language.syllables(form) for form in corpus.attested["form"]]
    fits = [len(word) <= language.frame.syllables and all(map(language.frame.slots, word)) for word in words]
    assert np.mean(fits) > 0.99
    assert set("".join(corpus.forms["form"])) <= set(language.features)


def test_size_bands_each_hold_about_a_third(corpus):
    bands = np.digitize(corpus.lemmas["neighbourhood_size"], corpus.language.size_bands)
    assert np.bincount(bands) / len(bands) == pytest.approx([1 / 3] * 3, abs=0.05)


@pytest.mark.parametrize("lemma", ["made", "business", "show", "house"])
def test_english_does_not_make_a_noun_common(corpus, lemma):
    assert corpus.lexicon.at[lemma, "frequency"] < corpus.lexicon.at["mato", "frequency"]


def test_every_noun_has_a_gloss_that_says_where_it_came_from(corpus):
    assert (corpus.lemmas["gloss"] != "").all()
    assert set(corpus.lemmas["gloss_source"]) == {"model-labelled"}


def test_examples_are_varied_and_inoffensive(corpus):
    examples = corpus.lemmas.loc[list(corpus.about.examples)]
    assert examples["neighbourhood"].is_unique
    assert examples["gradation"].iloc[0]
    assert not examples["offensive"].any()
    assert corpus.lemmas.loc[["porno", "helvetti"], "offensive"].all()


def test_the_lexicon_holds_the_nouns_and_many_more(corpus):
    assert corpus.lexicon.index.is_unique
    assert len(corpus.lexicon) > 60_000
    ours = corpus.lexicon.loc[corpus.lemmas.index]
    assert ours["neighbourhood"].equals(corpus.lemmas["neighbourhood"])
    assert not ours["compound"].any()
    assert corpus.lexicon.loc["kesäloma", ["class", "compound"]].tolist() == ["10", True]


def test_vectors_are_aligned_with_the_attested_forms(corpus):
    assert corpus.vectors.shape == (len(corpus.attested), 300)
    assert corpus.vectors.dtype == np.float32
    units = corpus.vectors / np.linalg.norm(corpus.vectors, axis=1, keepdims=True)
    forms, lemmas = corpus.attested["form"].tolist(), corpus.attested["lemma"].to_numpy()
    # These pairs share no letter n-gram, so only their meaning can bring them together.
    for form, kin in [("koira", "kissa"), ("äiti", "isä"), ("hevonen", "poni")]:
        nearest = np.argsort(-units @ units[forms.index(form)])[:30]
        assert kin in lemmas[nearest]
