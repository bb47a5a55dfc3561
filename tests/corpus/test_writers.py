import csv
import io

import openpyxl
import pandas as pd

from morphviz.corpus.writers import to_csv, to_xlsx

TABLE = pd.DataFrame({"=form": ["-ima", "=1+1", "'=x", "kuća", "http://a.example"], "count": [-1, 2, 3, 4, 5]})


def test_csv_has_no_text_that_starts_like_a_formula_and_keeps_negative_numbers():
    rows = list(csv.reader(io.StringIO(to_csv(TABLE).decode("utf-8-sig"))))
    assert rows[:5] == [["'=form", "count"], ["'-ima", "-1"], ["'=1+1", "2"], ["''=x", "3"], ["kuća", "4"]]


def test_excel_cells_are_the_text_itself():
    cells = openpyxl.load_workbook(io.BytesIO(to_xlsx(TABLE))).active["A"]
    assert [cell.value for cell in cells] == ["=form", *TABLE["=form"]]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}
