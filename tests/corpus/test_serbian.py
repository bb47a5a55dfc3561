import subprocess
import sys

import pytest

from morphviz.corpus import load_corpus
from morphviz.corpus.serbian import string_frequencies
from morphviz.languages import Noun
from morphviz.languages.serbian import CELLS, TABLE_4

# Tables 1, 2, 3, 9 and 10 of the paper, in the order of CELLS.
PRINTED_PARADIGMS = [
    "medved medveda medvedu medveda medvede medvedom medvedu "
    "medvedi medveda medvedima medvede medvedi medvedima medvedima",
    "krava krave kravi kravu kravo kravom kravi krave krava kravama krave krave kravama kravama",
    "selo sela selu selo selo selom selu sela sela selima sela sela selima selima",
    "duša duše duši dušu dušo dušom duši",
    "strast strasti strasti strast strasti strašću strasti",
    "živac živca živcu živac živče živcem živcu živci živaca živcima živce živci živcima živcima",
    "igla igle igli iglu iglo iglom igli igle igala iglama igle igle iglama iglama",
    "veslo vesla veslu veslo veslo veslom veslu vesla vesala veslima vesla vesla veslima veslima",
]
# The numbered examples, Tables 7, 8, 11 and 13, and the running text.
PRINTED_FORMS = {
    "gen.sg": "vođa:vođe broj:broja plan:plana lovac:lovca vrabac:vrapca pepeo:pepela devojče:devojčeta "
    "diplomata:diplomate klavir:klavira",
    "dat.sg": "fabrika:fabrici banda:bandi pepeo:pepelu vođa:vođi",
    "acc.sg": "delfin:delfina klavir:klavir pisac:pisca savetnik:savetnika kovač:kovača kurs:kurs novac:novac "
    "ovan:ovna vrabac:vrapca supa:supu",
    "voc.sg": "savetnik:savetniče konj:konju profesor:profesore majstor:majstore smeh:smehu drugarica:drugarice "
    "unuka:unuko",
    "ins.sg": "broj:brojem jastuče:jastučetom kutlača:kutlačom",
    "loc.sg": "dinamika:dinamici pruga:pruzi svrha:svrsi",
    "nom.pl": "savetnik:savetnici opstanak:opstanci ovan:ovnovi ugao:uglovi ime:imena",
    "gen.pl": "broj:brojeva plan:planova lovac:lovaca zemlja:zemalja banda:bandi opna:opni vežba:vežbi "
    "maslačak:maslačaka pritisak:pritisaka iskustvo:iskustava beleška:beležaka",
    "acc.pl": "savetnik:savetnike",
    "voc.pl": "konj:konji",
}
NAMED_ONLY = "dečak devojčica drozd jastog kuče ludak nadmoćnost odojče potomak siroče sudija"


@pytest.fixture(scope="module")
def whole():
    return load_corpus("serbian")


@pytest.fixture(scope="module")
def sample():
    return load_corpus("serbian-407")


@pytest.fixture(scope="module", params=["serbian", "serbian-407"])
def corpus(request):
    return load_corpus(request.param)


@pytest.fixture(scope="module")
def nouns(corpus):
    """Every noun at once; `Corpus.noun` is meant for one at a time."""
    nouns = {lemma: Noun(lemma, {}, {"gender": gender}) for lemma, gender in corpus.lemmas["gender"].items()}
    for lemma, cell, form in corpus.forms[["lemma", "cell", "form"]].to_numpy().tolist():
        nouns[lemma].paradigm.setdefault(cell, []).append(form)
    return nouns


@pytest.mark.parametrize("printed", PRINTED_PARADIGMS, ids=lambda printed: printed.split()[0])
def test_paradigms_that_the_paper_prints(whole, printed):
    forms = printed.split()
    paradigm = whole.noun(forms[0]).paradigm
    assert [paradigm[cell][0] for cell in CELLS[: len(forms)]] == forms


@pytest.mark.parametrize("cell", PRINTED_FORMS)
def test_single_forms_that_the_paper_prints(sample, cell):
    printed = dict(pair.split(":") for pair in PRINTED_FORMS[cell].split())
    assert {lemma: sample.noun(lemma).paradigm[cell][0] for lemma in printed} == printed


def test_table_4s_examples_are_in_its_neighbourhoods(whole):
    assert [whole.lemmas.at[row.example, "neighbourhood"] for row in TABLE_4.values()] == list(TABLE_4)


def test_stored_neighbourhoods_are_the_derived_ones(corpus, nouns):
    derived = {lemma: corpus.language.neighbourhood(noun) for lemma, noun in nouns.items()}
    assert derived == corpus.lemmas["neighbourhood"].to_dict() == corpus.lemmas["class"].to_dict()


def test_forms_are_in_paradigm_order_with_one_usual_form_a_cell(corpus, nouns):
    assert all(list(noun.paradigm) == [cell for cell in CELLS if cell in noun.paradigm] for noun in nouns.values())
    forms = corpus.forms
    assert not forms.duplicated(["lemma", "cell", "form"]).any()
    assert (~forms["variant"]).sum() == sum(len(noun.paradigm) for noun in nouns.values())
    assert (forms["case"] + "." + forms["number"] == forms["cell"]).all()


def test_a_stem_has_the_segments_that_it_has_inside_its_form(corpus, nouns):
    language = corpus.language
    for noun in nouns.values():
        for cell, forms in noun.paradigm.items():
            for form in forms:
                suffix = language.suffix(noun, cell, form)
                assert (*language.segments(form.removesuffix(suffix)), *suffix) == language.segments(form)


def test_neighbourhood_sizes_are_shares_of_a_gender_in_the_whole_corpus(corpus, whole):
    shares = whole.lemmas.groupby("gender")["neighbourhood"].value_counts(normalize=True).to_dict()
    expected = [shares[key] for key in zip(corpus.lemmas["gender"], corpus.lemmas["neighbourhood"], strict=True)]
    assert corpus.lemmas["neighbourhood_size"].tolist() == pytest.approx(expected, abs=1e-5)


def test_the_commonest_nouns_have_glosses(corpus):
    lemmas = corpus.lemmas
    assert (lemmas.nlargest(1000, "frequency")["gloss"] != "").all()
    assert set(lemmas.loc[lemmas["gloss"] != "", "gloss_source"]) == {"Apertium", "model-labelled"}
    assert (lemmas.loc[lemmas["gloss"] == "", "gloss_source"] == "").all()


def test_examples_are_varied_and_well_attested(corpus, sample):
    examples = sample.lemmas.loc[list(corpus.about.examples)]
    assert set(examples["gender"]) == {"m", "f", "n"}
    assert examples["neighbourhood"].is_unique
    assert sample.attested["lemma"].value_counts()[examples.index].min() >= 10
    assert any(split.alternation for split in sample.language.splits(sample.noun(examples.index[0])).values())


def test_whole_corpus_is_large_and_ekavian(whole):
    assert len(whole.lemmas) >= 6500
    assert {"mleko", "reka", "hleb", "kuvanje"} <= set(whole.lemmas.index)
    assert {"mlijeko", "rijeka", "djed", "kruh", "kuhanje"}.isdisjoint(whole.lemmas.index)


def test_gender_and_animacy(whole):
    labels = whole.lemmas.loc[["tromboza", "sudija", "vrabac", "spomenik"], ["gender", "animacy"]]
    assert labels.to_numpy().tolist() == [["f", ""], ["m", "animate"], ["m", "animate"], ["m", "inanimate"]]


def test_defective_and_suppletive_nouns_keep_the_cells_that_they_have(whole):
    assert tuple(whole.noun("vrata").paradigm) == CELLS[7:]
    assert tuple(whole.noun("brat").paradigm) == CELLS[:7]
    assert whole.noun("dete").paradigm["nom.pl"] == ["deca"]


def test_obscenities_are_flagged_and_stay_out_of_the_sample(whole, sample):
    assert whole.lemmas.loc[["govno", "kurva", "peder"], "offensive"].all()
    assert not whole.lemmas.loc[sample.lemmas.index, "offensive"].any()


def test_a_string_and_its_twin_are_shared_out_and_not_multiplied(whole):
    frequencies = string_frequencies()
    by_string = whole.forms.groupby("form")["frequency"].sum()
    assert by_string["univerziteta"] == pytest.approx(frequencies["univerziteta"], rel=0.01)
    assert by_string["mleko"] == pytest.approx(frequencies["mleko"] + frequencies["mlijeko"], rel=0.01)


def test_sample_follows_the_papers_recipe(sample):
    assert len(sample.lemmas) == 407
    assert (sample.lemmas["reason"] == "drawn at random").sum() == 300
    assert set(NAMED_ONLY.split()) | {row.example for row in TABLE_4.values()} - {"strast"} <= set(sample.lemmas.index)
    assert set(sample.lemmas["neighbourhood"]) == set(TABLE_4)


def test_sample_has_whole_paradigms_and_whole_counts(sample):
    assert (sample.forms.groupby("lemma")["cell"].nunique() == 14).all()
    assert sample.forms["frequency"].dtype.kind == "i"
    assert 3200 <= len(sample.attested) <= 3400
    assert not sample.attested["variant"].any()
    assert (sample.lemmas["frequency"] > 0).all()


def test_sample_counts_follow_the_whole_corpus(sample, whole):
    expected = whole.lemmas.loc[sample.lemmas.index, "frequency"] * sample.about.tokens / whole.about.tokens
    assert sample.lemmas["frequency"].sum() == pytest.approx(expected.sum(), rel=0.02)


def test_every_form_of_the_sample_fits_the_frame(sample):
    language = sample.language
    for form in sample.forms["form"]:
        syllables = language.syllables(form)
        assert 0 < len(syllables) <= language.frame.syllables, form
        assert all(map(language.frame.slots, syllables)), form
        assert set(language.segments(form)) <= set(language.features), form


def test_sample_has_nouns_enough_to_hold_forms_out_and_to_match(sample):
    forms_a_noun = sample.attested["lemma"].value_counts()
    usable = sample.lemmas.loc[forms_a_noun.index[forms_a_noun >= 2]]
    small, large = sample.language.size_bands
    band = (usable["neighbourhood_size"] >= small).astype(int) + (usable["neighbourhood_size"] > large)
    by_band = usable.groupby(["gender", band]).size()
    assert len(by_band) == 9
    assert by_band.min() >= 10
    assert usable["gender"].value_counts().min() >= 45
    table_16 = ["masculine, moving a", "feminine, palatalised", "neuter, extended stem"]
    assert usable["neighbourhood"].value_counts()[table_16].min() >= 14


def test_sample_loads_without_wordfreq():
    script = "import sys, morphviz.corpus as c; c.load_corpus('serbian-407'); print('wordfreq' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
