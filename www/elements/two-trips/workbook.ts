// An .xlsx file's sheets, as the text that copying their cells would give.

import { unzipSync, zipSync } from "fflate";
import readWorkbook, { type Row } from "read-excel-file/universal";
import { PuzzleError, refusal } from "../../api/error.js";
import { limits } from "../../api/limits.js";
import { msg } from "../../api/messages.js";
import { words } from "./wording.js";

export interface Sheet {
  name: string;
  rows: number;
  text: string;
}

/** The sheets that hold something, or `undefined` if the bytes are no workbook. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheet[] | undefined> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3) return undefined;
  try {
    const parts = unzipParts(bytes);
    if (!parts["xl/workbook.xml"]) return undefined;
    // The reader unpacks large parts in a worker, which a strict CSP stops with no error. Stored parts need none.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, rows: data.length, text: data.map(toLine).join("") }))
      .filter(({ text }) => text.trim() !== "");
  } catch (error) {
    throw error instanceof PuzzleError
      ? error
      : refusal("unsupported-format", msg("literal", { text: words.damagedWorkbook }));
  }
}

/** A small file can unpack to gigabytes, so the sizes are added up first. */
function unzipParts(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
      size += originalSize;
      if (size > limits.textBytes)
        throw refusal("too-large", msg("literal", { text: words.largeWorkbook(limits.textBytes) }));
      return true;
    },
  });
}

function toLine(row: Row): string {
  const cells = row.map((value: unknown) => {
    const text = value instanceof Date ? (value.toJSON() ?? "").replace("T00:00:00.000Z", "") : String(value ?? "");
    return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${cells.join("\t")}\n`;
}
