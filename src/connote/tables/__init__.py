"""Files of posts, in and out.

`reader.open_table` opens any of them, and `writer.write_table` writes one.

- Each `Row` has the `number` by which its owner finds it again, and `Table.unit` says what that
  counts. In CSV, TSV and xlsx it is the "row" that a spreadsheet shows, so titles and blank rows
  count, and line breaks inside cells do not.
- Messages and `Table.notes` use the `name` given to `open_table`, and mention no option of the
  command line. A `SheetError` carries the choices, for a caller that can ask.
- Whatever was guessed or passed over is in `Table.notes`, which the caller should show.
- Text that Connote writes comes back as it went out, and is never a formula: see `formulas`.
"""
