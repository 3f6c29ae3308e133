// What a workbook says about its sheets besides their values. read-excel-file leaves it out.

/** Rows and columns count from 0. */
export interface SheetLayout {
  isHidden: boolean;
  hiddenRows: Set<number>;
  merged: { top: number; bottom: number; column: number }[];
  /** A cell with a formula and no saved value, as a script writes one. */
  uncomputed: string | undefined;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The attributes of each tag of this name. DOMParser is refused under Trusted Types. */
function tags(xml: string | undefined, name: string): Record<string, string | undefined>[] {
  const decode = (value = "") => value.replace(/&(\w+);/g, (all, entity: string) => ENTITIES[entity] ?? all);
  return Array.from(xml?.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, "g")) ?? [], ([tag]) =>
    Object.fromEntries(Array.from(tag.matchAll(/[\s:](\w+)="([^"]*)"/g), ([, key, value]) => [key, decode(value)])),
  );
}

function mergedRange(ref = ""): SheetLayout["merged"] {
  const [, letters, top, bottom] = /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/.exec(ref) ?? [];
  const column = [...(letters ?? "")].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;
  return letters ? [{ top: Number(top) - 1, bottom: Number(bottom) - 1, column }] : [];
}

/** By the sheets' names. `parts` has the XML files of the workbook, by their paths. */
export function sheetLayouts(parts: Record<string, string>): Map<string | undefined, SheetLayout> {
  const targets = new Map(tags(parts["xl/_rels/workbook.xml.rels"], "Relationship").map((own) => [own.Id, own.Target]));
  const layout = ({ id, state = "visible" }: Record<string, string | undefined>): SheetLayout => {
    const xml = parts[`xl/${targets.get(id)?.replace(/^\/xl\//, "")}`] ?? "";
    const hidden = tags(xml, "row").filter((row) => row.hidden === "1" || row.hidden === "true");
    // A formula that gives the empty text is saved with t="str" and an empty value.
    const uncomputed = /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/.exec(xml)?.[1];
    return {
      isHidden: state !== "visible",
      hiddenRows: new Set(hidden.map((row) => Number(row.r) - 1)),
      merged: tags(xml, "mergeCell").flatMap((range) => mergedRange(range.ref)),
      uncomputed,
    };
  };
  return new Map(tags(parts["xl/workbook.xml"], "sheet").map((sheet) => [sheet.name, layout(sheet)]));
}
