import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from common.sheets import read_sheets
from common.text_files import UnreadableFile
from tests.cases.catalogue_files import workbook

# One workbook as LibreOffice saves it: a merged title and city, a hidden sheet, formulas and empty formatted rows.
SAMPLES = Path(__file__).parent / "samples"


def cells(data):
    return {name: {row.number: row.cells for row in rows} for name, rows in read_sheets(data, len).items()}


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_every_workbook_format_gives_the_same_rows(suffix):
    assert cells((SAMPLES / f"places.{suffix}").read_bytes()) == {
        "Orte": {
            1: ["Unsere Orte"],
            3: ["Stadt", "Ort", "Atmosphäre"],
            4: ["Görlitz", "Mühle", "eng\nund  laut"],
            5: ["Görlitz", "Bahnhof", "2"],
            6: ["Görlitz", "Park", "1,5"],
            8: ["Ulm", "Münster", "03.05.2024"],
            9: ["Ulm", "Hafen", "#DIV/0!"],
        }
    }


def test_a_merged_cell_fills_columns_that_exist_and_makes_no_new_one():
    book = Workbook()
    for row in (["Name", None, "Fitness", "Charisma"], ["_x001B_[31mBo", None, 7]):
        book.active.append(row)
    for cell_range in ("A1:B1", "A2:B2", "C2:D2"):
        book.active.merge_cells(cell_range)
    book.save(out := io.BytesIO())
    assert cells(out.getvalue()) == {"Sheet": {1: ["Name", "", "Fitness", "Charisma"], 2: ["Bo", "", "7", "7"]}}


def test_the_number_of_sheets_is_limited():
    assert len(cells(workbook(*[[["a"]]] * 20))) == 20
    with pytest.raises(UnreadableFile, match="mehr als 20 Blätter"):
        cells(workbook(*[[["a"]]] * 21))
