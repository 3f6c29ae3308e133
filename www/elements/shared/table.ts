// Rows of cells for a spreadsheet, in which people's own text stays text.
export type Rows = readonly (readonly (string | number | undefined)[])[];

/** A spreadsheet runs a cell that starts like a formula, even in quotation marks. An apostrophe keeps it text. */
function asText(value: string | number | undefined): string {
  return String(value ?? "").replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'");
}

/** CSV, or with tabs what a spreadsheet pastes as cells. Some spreadsheets also cut CSV at semicolons. */
export function toDelimited(rows: Rows, delimiter: "," | "\t"): string {
  const quote = (cell: string) =>
    /[";\t\r\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => `${row.map(asText).map(quote).join(delimiter)}\r\n`).join("");
}

/** Pasted CSV lands in one column, so the clipboard also gets the rows as HTML. */
export function toHtmlTable(rows: Rows): string {
  const cell = (value: string) => `<td>${value.replace(/[&<]/g, (letter) => `&#${letter.charCodeAt(0)};`)}</td>`;
  const lines = rows.map((row) => `<tr>${row.map(asText).map(cell).join("")}</tr>`);
  return `<meta charset="utf-8"><table>${lines.join("")}</table>`;
}
