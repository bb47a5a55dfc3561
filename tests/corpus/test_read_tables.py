"""Tables as people save and type them."""

import io

import openpyxl
import pytest

from morphviz.corpus.readers import ROLES, build_corpus, read_file, template
from morphviz.corpus.writers import to_csv
from morphviz.errors import InputError

CLEAN = """lemma,form,cell,frequency
kuća,kuća,nom.sg,1200
kuća,kuće,gen.sg,30
kuća,kuće,nom.pl,1
čaša,čaša,nom.sg,7
čaša,čaše,gen.sg,2
"""
ROWS = [[*row[:3], int(row[3])] for row in (line.split(",") for line in CLEAN.splitlines()[1:])]


def load(content, name="nouns.csv", **options):
    return build_corpus(read_file(name, content.encode() if isinstance(content, str) else content), **options)


def rows_of(loaded, columns=("lemma", "form", "cell", "frequency")):
    return loaded.corpus.forms[list(columns)].to_numpy().tolist()


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


SAVED = {
    "clean": CLEAN,
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "Windows": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "code page": CLEAN.encode("cp1250"),
    "capitals": CLEAN.upper(),
    "title": "My nouns, 2024\n\n" + CLEAN + ",,,\n\n",
    "comments": "# from the dictionary\n# " + CLEAN,
    "header again": CLEAN.replace("čaša,čaša", "lemma,form,cell,frequency\nčaša,čaša"),
    "decomposed": CLEAN.replace("ć", "c\u0301").replace("č", "c\u030c"),
    "Cyrillic": CLEAN.replace("kuća", "кућа").replace("čaše", "чаше"),
    "tone marks": CLEAN.replace("kuće", "kȕćē").replace("čaše", "ча̏ше̄"),
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "thousands with points": CLEAN.replace(",", ";").replace("1200", "1.200"),
    "thousands with a space": CLEAN.replace("1200", "1\u00a0200"),
    "other names": CLEAN.replace("lemma,form,cell,frequency", "Lexeme,Word form,Tags,Corpus freq."),
    "lemma written once": CLEAN.replace("\nkuća,kuće", "\n,kuće").replace("\nčaša,čaše", "\n,čaše"),
    "Excel": workbook(
        [["Read me"]], [[], ["Nouns"], [None, "lemma", "form", "cell", "count"], *([None, *r] for r in ROWS)]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_same_table_however_it_is_saved(way):
    assert rows_of(load(SAVED[way], language="serbian")) == ROWS


def test_the_language_settles_a_code_page():
    loaded = load("lemma,form,cell\nčas,časa,gen.sg\n".encode("cp1250"), language="serbian")
    assert rows_of(loaded) == [["čas", "časa", "gen.sg", 1]]
    assert "cp1250" in loaded.notes[0]


@pytest.mark.parametrize("word", ["踩迪脆蛤踩迪", "👨‍🔧 ✅", "ⁿtpinɔⁿt", "null", "nan", "none", "stand up -komedia"])
def test_unusual_words_stay_as_they_are(word):
    assert [word, word] in rows_of(load(f"{CLEAN}{word},{word},nom.sg,3\n"), ("lemma", "form"))


@pytest.mark.parametrize(
    "text",
    [
        "lemma,nom.sg,gen.sg,nom.pl,gen.pl\nrex,rex,regis,reges,regum\n",
        "Word,Genitive plural,NOM;SG,sg_gen,NomPl\nrex,regum,rex,regis,reges\n",
        "gen.sg,nom.sg,nom.pl,gen.pl\nregis,rex,reges,regum\n",
        "lemma,singular,,plural,\n,nom,gen,nom,gen\nrex,rex,regis,reges,regum\n",
        "lemma,form,number,case\nrex,regum,pl,gen\nrex,rex,Sing,N\nrex,regis,singular,genitive\nrex,reges,pl,nom\n",
        "rex\tregum\tN;GEN;PL\nrex\trex\tSG;N;NOM\n\nrex\tregis\tN;GEN;SG\nrex\treges\tN;PL;NOM\n",
        "N;GEN;PL\tregum\trex\nN;NOM;SG\trex\trex\nN;GEN;SG\tregis\trex\nN;NOM;PL\treges\trex\n",
    ],
)
def test_every_layout_gives_the_same_paradigm(text):
    corpus = load(text).corpus
    assert corpus.forms[["lemma", "form", "cell", "case", "number"]].to_numpy().tolist() == [
        ["rex", "rex", "nom.sg", "nom", "sg"],
        ["rex", "regis", "gen.sg", "gen", "sg"],
        ["rex", "reges", "nom.pl", "nom", "pl"],
        ["rex", "regum", "gen.pl", "gen", "pl"],
    ]
    assert not corpus.about.has_frequencies
    assert (corpus.forms["frequency"] == 1).all()


def test_a_wide_table_with_cells_of_its_own():
    sheet = read_file("a.csv", b"lemma,gloss,A,B\nkala,fish,kalat,kalan\nmato,worm,madot,-\n")
    assert sheet.cell_columns == ("A", "B")
    loaded = build_corpus(sheet)
    assert rows_of(loaded, ("form", "cell")) == [["kalat", "A"], ["kalan", "B"], ["madot", "A"]]
    assert loaded.corpus.about.cell_features == ()
    assert loaded.corpus.lemmas["gloss"].tolist() == ["fish", "worm"]
    assert loaded.left_out.to_numpy().tolist() == [["no form", 1, "3"]]


def test_several_forms_in_a_cell_are_variants():
    loaded = load('lemma,form,cell,count\nruka,"ruku, ruka",gen.pl,5\np/e,p/e:n,gen.sg,1\n')
    assert rows_of(loaded, ("form", "variant", "frequency")) == [
        ["ruku", False, 5],
        ["ruka", True, 0],
        ["p/e:n", False, 1],
    ]


def test_the_user_names_columns_that_are_not_recognised():
    sheet = read_file("a.csv", b"wort,gebeugt,wie,form\nHund,Hunde,nom.pl,x\n")
    with pytest.raises(InputError, match=r"lemma or the cell.*wort, gebeugt, wie"):
        build_corpus(sheet)
    loaded = build_corpus(sheet, columns={"lemma": "wort", "form": "Gebeugt", "cell": "wie"})
    assert rows_of(loaded) == [["hund", "hunde", "nom.pl", 1]]
    assert not load(CLEAN, columns={"frequency": ""}).corpus.about.has_frequencies


def test_rows_that_are_left_out_are_counted_and_named():
    loaded = load(
        'Nouns\nlemma,form,cell,gloss\na,as,pl,"two\nlines"\n\n,bs,pl,\nc,,pl,\nd,#DEF#,pl,\ne,es,,\na,as,pl,\n'
    )
    assert {reason: lines for reason, _, lines in loaded.left_out.to_numpy()} == {
        "above the header": "1",
        "no lemma": "6",
        "no form": "7",
        "a defective cell (#DEF#)": "8",
        "no cell": "9",
        "repeats an earlier form": "10",
    }


def test_a_workbook_is_indexed_by_its_own_row_numbers_and_keeps_its_decimals():
    sheet = read_file(
        "a.xlsx", workbook([[], [], ["lemma", "form", "cell", "freq"], ["a", "a", "sg", 1.234], ["a", "b", "pl", 2]])
    )
    assert sheet.table.index.tolist() == [4, 5]
    assert build_corpus(sheet).corpus.forms["frequency"].tolist() == [1.234, 2]


@pytest.mark.parametrize(
    ("counts", "expected", "floor"),
    [
        ("1 5 20", [1, 5, 20], 0),
        ("0 5 20", [0, 5, 20], 5),
        ("0,5 1 1.234,5", [0.5, 1, 1234.5], 0.5),
        ("0.5 1.234 1e3", [0.5, 1.234, 1000], 0.5),
        ("1,234,567 1,234 1", [1234567, 1234, 1], 0),
        ("NA 1 2", [0, 1, 2], 0),
    ],
)
def test_frequencies_and_their_floor(counts, expected, floor):
    corpus = load("lemma;form;cell;freq\n" + "".join(f"{n}a;a;pl;{c}\n" for n, c in enumerate(counts.split()))).corpus
    assert corpus.forms["frequency"].tolist() == expected
    assert (corpus.about.floor, corpus.about.tokens, corpus.about.has_frequencies) == (
        floor,
        round(sum(expected)),
        True,
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("# nothing yet\n", "nothing but comments"),
        ("lemma,form,cell\n", "no rows"),
        (CLEAN.replace(",30", ",many"), "Line 3 .*'many'"),
        (CLEAN.replace(",30", ",-30"), "Line 3 .*'-30'"),
        (CLEAN.replace(",30", ",1e999"), "Line 3 .*larger"),
        (CLEAN.replace(",30", ",1.234"), "Line 3 .*two ways"),
        (CLEAN.replace(",30", ",3,5"), "Line 3 .*more fields"),
        (CLEAN.replace("kuće,gen", '"kuće,gen'), "Line 3 .*quotation mark"),
        ("lemma,form,cell\na,-,pl\n", r"No row .*no form \(line 2\)"),
        (b"PK\x03\x04 cut short", "cannot be unpacked"),
        (b"\xd0\xcf\x11\xe0 cut short", "workbook"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    ],
)
def test_bad_input_is_named(content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_the_template_loads_whole():
    sheet = read_file("template.csv", to_csv(template()))
    assert list(sheet.columns) == [role for role in ROLES if role in template()]
    loaded = build_corpus(sheet)
    assert loaded.left_out.empty
    assert len(loaded.corpus.forms) == len(template())
    assert loaded.corpus.lemmas["neighbourhood"].tolist() == ["first", "first", "second", "third"]
    assert loaded.corpus.lemmas["neighbourhood_size"].tolist() == [1, 1, 0.5, 0.5]  # within each gender
    assert len(loaded.corpus.about.examples) == 3
