// The groups and their rules as rows, for files and for print.
import { sortNames, t, text } from "../../../api/messages.js";
import type { Message } from "../../../generated/types.js";

type Pairs = readonly (readonly [string, string])[];

export interface Group {
  title: string;
  names: string[];
}

/** For each name, the others that it is paired with. */
export function partners(pairs: Pairs): Map<string, string[]> {
  const all = new Map<string, string[]>();
  const add = (name: string, other: string) => all.get(name)?.push(other) ?? all.set(name, [other]);
  for (const [one, other] of pairs) {
    add(one, other);
    add(other, one);
  }
  return all;
}

export function toGroups(lists: [Message, string[]][]): Group[] {
  return lists.map(([title, names]) => ({ title: text(title), names: sortNames(names) }));
}

/** A heading, and a row for each person. The roster reader takes it back. */
export function withRules(groups: Group[], [apart, together]: [Pairs, Pairs], pinned: string[]): string[][] {
  const [keptFrom, keptWith, isPinned] = [partners(apart), partners(together), new Set(pinned)];
  const list = (names: string[] = []) => sortNames(names).join("; ");
  const rows = groups.flatMap(({ title, names }) => {
    const members = new Set(names);
    return names.map((name) => {
      const clashes = keptFrom.get(name)?.filter((other) => members.has(other));
      const pin = isPinned.has(name) ? t("groups-yes") : "";
      return [name, title, list(keptFrom.get(name)), list(keptWith.get(name)), pin, list(clashes)];
    });
  });
  const rules = [t("groups-column-apart"), t("groups-column-together"), t("groups-column-pinned")];
  return [[t("trips-csv-name"), t("groups-column-group"), ...rules, t("groups-column-clashes")], ...rows];
}
