"""Tags in any order and notation."""

import pytest

from morphviz.corpus.readers import build_corpus, read_file


def corpus_with(*tags, language="generic"):
    text = "lemma\tform\tcell\n" + "".join(f"talo\ttalo{place}\t{tag}\n" for place, tag in enumerate(tags))
    return build_corpus(read_file("a.tsv", text.encode()), language).corpus


@pytest.mark.parametrize(
    ("tags", "language", "cell"),
    [
        ("PL;N;GEN", "generic", "gen.pl"),
        ("Number=Plur|Case=Gen|Style=Coll", "generic", "gen.pl"),
        ("Genitive Plural", "generic", "gen.pl"),
        ("+N+Pl+Gen", "generic", "gen.pl"),
        ("gen. pl.", "generic", "gen.pl"),
        ("N;ESS;SG", "serbian", "loc.sg"),
        ("N;FRML;SG", "finnish", "ess.sg"),
        ("N;IN+ESS;SG;PSS3S", "finnish", "ine.sg.poss3"),
        ("Case=Ine|Clitic=Kin|Number=Sing|Number[psor]=Plur|Person[psor]=1", "finnish", "ine.sg.poss1pl.kin"),
        ("Case=Acc,Nom|Definite=Ind|Number=Sing", "generic", "acc+nom.sg.indf"),
        ("Number=Sing|Number[obj]=Plur", "generic", "sg.objpl"),
        ("V;SG;3;PST;IND", "generic", "pst.ind.3.sg"),
        ("third person singular past indicative", "generic", "pst.ind.3.sg"),
    ],
)
def test_one_cell_whatever_the_notation(tags, language, cell):
    assert corpus_with(tags, language=language).forms["cell"].tolist() == [cell]


def test_a_few_unknown_tags_keep_their_cells_apart():
    corpus = corpus_with("N;NOM;SG", "N;GEN;SG;LGSPEC1", "N;GEN;SG")
    assert corpus.forms["cell"].tolist() == ["nom.sg", "gen.sg", "gen.sg.lgspec1"]
    assert corpus.about.cell_features == ("number", "case", "other")


def test_unknown_cells_are_kept_as_written():
    corpus = corpus_with("Stem B", "X;Y", "Y;X")
    assert corpus.forms["cell"].tolist() == ["Stem B", "X;Y", "X;Y"]
    assert corpus.about.cell_features == ()


def test_gender_belongs_to_the_noun_only_where_it_is_constant():
    noun = corpus_with("N;FEM;NOM;SG", "N;FEM;GEN;SG")
    assert (noun.forms["cell"].tolist(), noun.lemmas["gender"].tolist()) == (["nom.sg", "gen.sg"], ["f"])
    adjective = corpus_with("nom.sg.m", "nom.sg.f", "nom.sg.n")
    assert adjective.forms["gender"].tolist() == ["m", "f", "n"]
    assert adjective.about.noun_features == ()
