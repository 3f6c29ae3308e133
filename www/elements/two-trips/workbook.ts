// Reads an .xlsx file's sheets as text with tabs between the cells.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { PuzzleError, refusal } from "../../api/error.js";
import { limits } from "../../api/limits.js";
import { msg } from "../../api/messages.js";
import { type SheetLayout, sheetLayouts } from "./sheet-layout.js";

export interface Sheet {
  name: string;
  rows: number;
  /** The sheet has hidden rows, and this is what is left without them. */
  isFiltered: boolean;
  text: string;
  /** Why it cannot be used. */
  error?: PuzzleError;
}

/** The sheets that are shown and hold something, or `undefined` if the bytes are no workbook. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheet[] | undefined> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3) return undefined;
  try {
    const parts = unzipParts(bytes);
    if (!parts["xl/workbook.xml"]) return undefined;
    const layouts = sheetLayouts(parts);
    // As text, an error such as #N/A stays in its cell. The library would leave the cell empty.
    const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml.replaceAll(' t="e"', ' t="str"'))]);
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(files), { level: 0 })]));
    return sheets.flatMap(({ sheet, data }) => toSheets(sheet, data, layouts.get(sheet)));
  } catch (error) {
    throw error instanceof PuzzleError ? error : refusal("unsupported-format", msg("files-damaged-workbook"));
  }
}

/** A small file can unpack to gigabytes, so the sizes are added up first. */
function unzipParts(bytes: Uint8Array): Record<string, string> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
      size += originalSize;
      if (size > limits.textBytes)
        throw refusal("too-large", msg("files-large-workbook", { megabytes: limits.textBytes >> 20 }));
      return true;
    },
  });
  return Object.fromEntries(Object.entries(parts).map(([path, part]) => [path, strFromU8(part)]));
}

/** Hidden rows may be filtered out or only tidied away, so such a sheet is offered both ways. */
function toSheets(name: string, rows: unknown[][], layout: SheetLayout | undefined): Sheet[] {
  const { isHidden, merged = [], hiddenRows, uncomputed } = layout ?? {};
  // A value that is merged over several rows is about each of them.
  for (const { top, bottom, column } of merged) {
    for (const row of rows.slice(top + 1, bottom + 1)) row[column] = rows[top]?.[column];
  }
  const error = uncomputed ? { error: refusal("invalid", msg("files-uncomputed", { cell: uncomputed })) } : {};
  const lines = rows.map((row) => `${Array.from(row, toCell).join("\t")}\n`);
  const [all, shown] = [lines, lines.filter((_, at) => !hiddenRows?.has(at))].map((own, at) => {
    return { name, rows: own.filter((line) => line.trim()).length, isFiltered: at > 0, text: own.join(""), ...error };
  }) as [Sheet, Sheet];
  return (shown.rows < all.rows ? [all, shown] : [all]).filter((sheet) => sheet.rows > 0 && !isHidden);
}

function toCell(value: unknown): string {
  const text = value instanceof Date ? toDate(value) : String(value ?? "");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A workbook holds a time as a fraction of a day, which can fall just short of the second. */
function toDate(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  return (rounded.toJSON() ?? "").slice(0, 19).replace("T", " ").replace(" 00:00:00", "");
}
