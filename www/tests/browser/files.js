// Files for the tests to open.
import writeWorkbook from "write-excel-file/node";

/** `sheets` maps each name to its rows. */
export function workbook(sheets) {
  return writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

export async function openFile(puzzle, name, buffer) {
  const [chooser] = await Promise.all([puzzle.page.waitForEvent("filechooser"), puzzle.button("Open a file").click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}
