"""CoNLL-U, Paralex, archives, vectors and the limits, on files made here."""

import gzip
import io
import json
import time
import zipfile

import numpy as np
import pytest
import xlsxwriter

from morphviz.corpus.readers import MOST_BYTES, MOST_ROWS, build_corpus, read_file, read_path
from morphviz.errors import InputError

TABLE = (
    "lemma,form,cell,count\nkuća,kuća,nom.sg,2\nkuća,kućo,voc.sg,0\nkuća,kuće,gen.sg,1\nkuća,kuću,acc.sg,1\n".encode()
)
TREEBANK = """# text = …
1-2 Talossako _ _ _ _ _ _ _ _
1 Talossa talo NOUN _ Case=Ine|Number=Sing 0 root _ _
2 ko ko PART _ _ 1 dep _ _
2.1 talossa talo NOUN _ Case=Ine|Number=Sing _ _ 1:dep _

1 omenien omena NOUN _ Case=Gen|Number=Plur 0 root _ _
2 omenoiden omena NOUN _ Case=Gen|Number=Plur 1 dep _ _
3 omenoiden omena NOUN _ Number=Plur|Case=Gen 1 dep _ _
4 aamupalaa aamu#pala NOUN _ Case=Par|Number=Sing 1 dep _ _
5 on olla VERB _ Number=Sing|Person=3 1 dep _ _
""".replace(" ", "\t")


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def package(**paths):
    return json.dumps({"resources": [{"name": name, "path": path} for name, path in paths.items()]})


def test_a_treebank_is_counted_without_its_ranges_and_empty_nodes():
    sheet = read_file("misnamed.txt", TREEBANK.encode())
    assert (sheet.format, sheet.parts_of_speech) == ("CoNLL-U", {"NOUN": 5, "PART": 1, "VERB": 1})
    loaded = build_corpus(sheet, "finnish")
    assert loaded.corpus.forms[["lemma", "form", "frequency", "variant"]].to_numpy().tolist() == [
        ["talo", "talossa", 1, False],
        ["omena", "omenoiden", 2, False],
        ["omena", "omenien", 1, True],
        ["aamupala", "aamupalaa", 1, False],
    ]
    assert loaded.left_out["lines"].tolist() == ["2", "5", "4, 11"]
    assert loaded.corpus.lemmas.loc[["talo", "omena"], "class"].tolist() == ["1", "11"]


def test_another_part_of_speech():
    sheet = read_file("a.conllu", TREEBANK.encode())
    assert build_corpus(sheet, part_of_speech="v").corpus.forms["cell"].tolist() == ["3.sg"]
    with pytest.raises(InputError, match="Choose from NOUN"):
        build_corpus(sheet, part_of_speech="adj")


@pytest.mark.parametrize(("old", "new", "line"), [("\tPART", "", 4), ("3\tomenoiden", "x\tomenoiden", 9)])
def test_a_bad_line_of_a_treebank_is_named(old, new, line):
    with pytest.raises(InputError, match=f"Line {line} "):
        read_file("a.conllu", TREEBANK.replace(old, new).encode())


def test_a_zipped_paralex_package():
    files = {
        "cats/cats.package.json": package(forms=["a.csv", "b.csv"], lexemes="lexemes.csv", frequencies="counts.csv"),
        "cats/a.csv": "form_id,lexeme,cell,phon_form\nf1,cat,sg,k æ t\nf2,cat,pl,k æ t s\n",
        "cats/b.csv": "form_id,lexeme,cell,phon_form\nf3,news,sg,#MISSING#\nf4,news,pl,#DEF#\n",
        "cats/lexemes.csv": "lexeme_id,inflection_class,frequency\ncat,regular,99\nnews,mass,99\n",
        "cats/counts.csv": "freq_id,form,value\n1,f1,3\n2,f1,4\n3,f2,1\n",
        "__MACOSX/cats/._cats.package.json": "\0",
    }
    loaded = build_corpus(read_file("cats.zip", zipped(files)))
    assert loaded.corpus.table().iloc[:, :5].to_numpy().tolist() == [
        ["cat", "kæt", "sg", 7, "regular"],
        ["cat", "kæts", "pl", 1, "regular"],
    ]
    assert loaded.left_out["rows"].tolist() == [1, 1]


def test_a_package_leads_to_no_file_outside_it(tmp_path):
    outside = tmp_path / "outside.csv"
    outside.write_bytes(TABLE)
    (tmp_path / "inner").mkdir()
    for path in ("../outside.csv", str(outside), outside.as_uri()):
        (tmp_path / "inner" / "a.package.json").write_text(package(forms=path))
        with pytest.raises(InputError, match="not in it"):
            read_path(tmp_path / "inner")
        with pytest.raises(InputError, match="not in it"):
            read_file("a.zip", zipped({"a.package.json": package(forms=path), "readme": ""}))


@pytest.mark.parametrize(("descriptor", "message"), [("{\n,", "Line 2"), ("[]", "resources"), (package(), "no table")])
def test_a_bad_package(descriptor, message):
    with pytest.raises(InputError, match=message):
        read_file("a.zip", zipped({"a.package.json": descriptor, "forms.csv": TABLE}))


def test_one_packed_file_is_read_as_itself():
    for name, content in (("a.csv.gz", gzip.compress(TABLE)), ("a.zip", zipped({"a.csv": TABLE}))):
        assert read_file(name, content).table.equals(read_file("a.csv", TABLE).table)


@pytest.mark.parametrize("header", ["3 2\n", ""])
def test_vectors_are_aligned_with_the_attested_forms(header):
    vectors = f"{header}Kuća 9 9\nкућу 3 4 \nkuća 1 2\n".encode()
    corpus = build_corpus(read_file("a.csv", TABLE), "serbian", vectors=vectors).corpus
    assert corpus.attested["form"].tolist() == ["kuća", "kuće", "kuću"]
    np.testing.assert_array_equal(corpus.vectors, np.array([[1, 2], [np.nan, np.nan], [3, 4]], np.float32), strict=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 2\nkuća 1 2\nkuće 1\n", "Line 3"),
        ("2 2\nkuća 0.1 0.2 0.3\n", "Line 2"),
        ("kuća 1 x\n", "Line 1"),
        ("kuća 1 inf\n", "Line 1"),
        ("pas 1 2\n", "None of"),
    ],
)
def test_bad_vectors(text, message):
    with pytest.raises(InputError, match=message):
        build_corpus(read_file("a.csv", TABLE), vectors=text.encode())


def stray_cell():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "lemma")
        sheet.write("XFD1048576", "stray")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: bytes(MOST_BYTES + 1), "200 MB"),
        (lambda: b"lemma,form,cell\n" + b"a,b,c\n" * (MOST_ROWS + 1), "2,000,000 rows"),
        (lambda: zipped({"a.csv": bytes(MOST_BYTES + 1)}), "200 MB"),
        (lambda: zipped({"xl/workbook.xml": "", "xl/sharedStrings.xml": bytes(MOST_BYTES + 1)}), "200 MB"),
        (lambda: gzip.compress(bytes(2**20)) * 1000, "200 MB"),
        (lambda: b"a," * 20_000, "columns"),
        (lambda: b"a" * 1_000_000, "Line 1 .* too long"),
        (stray_cell, "stray cells"),
    ],
)
def test_too_large_a_file_is_refused_at_once(make, message):
    content = make()
    start = time.process_time()
    with pytest.raises(InputError, match=message):
        read_file("large", content)
    assert time.process_time() - start < 2
