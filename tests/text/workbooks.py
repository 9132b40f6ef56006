"""Makes workbooks for tests."""

from io import BytesIO

from openpyxl import Workbook


def workbook(rows, *, hidden=None, merged=None, **other_sheets):
    book = Workbook()
    for name, sheet_rows in {None: rows, **other_sheets}.items():
        sheet = book.create_sheet(name) if name else book.active
        for row in sheet_rows:
            sheet.append(row)
    if hidden:
        book[hidden].sheet_state = "hidden"
    if merged:
        book.active.merge_cells(merged)
    contents = BytesIO()
    book.save(contents)
    return contents.getvalue()
