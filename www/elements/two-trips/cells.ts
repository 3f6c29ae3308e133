// Pasted CSV lands in one column of a spreadsheet, so the clipboard also gets it as a table.

/** In letters. A spreadsheet chokes on a larger paste. */
const LONGEST = 1_000_000;
const ROW = /("(?:[^"]|"")*"|[^,]*),(.*)\r\n/g;

/** `csv` is the session's own, with two columns. */
export function asHtmlTable(csv: string): string | undefined {
  if (csv.length > LONGEST) return undefined;
  const cell = (text = "") => `<td>${text.replace(/[&<]/g, (letter) => `&#${letter.charCodeAt(0)};`)}</td>`;
  const unquoted = (name = "") => (name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name);
  const rows = Array.from(csv.matchAll(ROW), ([, name, trip]) => `<tr>${cell(unquoted(name))}${cell(trip)}</tr>`);
  return `<meta charset="utf-8"><table>${rows.join("")}</table>`;
}
