// A tiling as text to copy.
import type { Tiling } from "../../api/trominoes.js";

export const MOST_COPIED_SQUARES = 65_536;

/** A line for each row, with the columns lined up. */
export function gridOfNumbers({ rows, cols, cells }: Tiling): string {
  const width = String(Math.floor(cells.length / 3)).length;
  const line = (row: number) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), (id) => String(id).padStart(width));
  return Array.from({ length: rows }, (_, row) => line(row).join(" ")).join("\n");
}
