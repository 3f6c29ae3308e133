// Writes rows as an .xlsx file.
import writeWorkbook from "write-excel-file/universal";

/** The first row is a heading. Every cell is text, so `007` and `=1+1` stay as they are, even when edited. */
export function toWorkbook(rows: string[][]): Promise<Blob> {
  const cell = (value: string, row: number) => ({
    value,
    type: String,
    format: "@",
    ...(row === 0 && { fontWeight: "bold" as const }),
  });
  const cells = rows.map((row, at) => row.map((value) => cell(value, at)));
  return writeWorkbook(cells, { columns: rows[0]?.map(() => ({ width: 24 })) ?? [], stickyRowsCount: 1 }).toBlob();
}
