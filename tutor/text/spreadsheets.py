"""CSV for a spreadsheet to open."""

import csv
import io
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    for row in rows:
        csv.writer(sheet).writerow(_kept_as_text(c) if isinstance(c, str) else c for c in row)
    # Without the mark at its start, Excel reads the file in the system's old code page.
    return sheet.getvalue().encode("utf-8-sig")


def _kept_as_text(cell: str) -> str:
    """A spreadsheet would run a formula, and make a number or a date of 007 or 3-4."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula or (cell and not any(map(str.isalpha, cell))) else cell
