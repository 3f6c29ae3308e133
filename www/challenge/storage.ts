// Local storage, which a sandbox, a privacy setting or a full quota makes throw; and the names that challenges have in it.

export function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was taken. If not, the earlier value stays. */
export function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The query is a part of it, as Moodle's pages differ in nothing else. What a tracker adds to a link is not. */
function pageName(): string {
  const url = new URL(location.protocol === "about:" ? document.baseURI : location.href);
  const query = [...url.searchParams].filter(([name]) => !/^(utm_.*|fbclid|gclid)$/.test(name));
  return `${url.pathname.replace(/\/index\.html?$/, "/")}?${new URLSearchParams(query)}`;
}

const owners = new Map<string, Element>();

/** A name for this page, the element's id and its puzzle. Elements that agree in all three are numbered in order. */
export function claimKey(element: Element, puzzle: string): string {
  for (const [key, owner] of owners) if (!owner.isConnected || owner === element) owners.delete(key);
  for (let number = 1; ; number++) {
    const key = `triptych.code ${pageName()}#${element.id} ${puzzle} ${number}`;
    if (owners.has(key)) continue;
    owners.set(key, element);
    return key;
  }
}
