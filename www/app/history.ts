/** Returns whether the browser took it: a sandbox or a flood of writes makes it throw. */
export function writeHistory(how: "pushState" | "replaceState", entry: unknown, fragment: string): boolean {
  try {
    history[how](entry, "", location.href.replace(/#.*|$/, fragment && `#${fragment}`));
    return true;
  } catch {
    return false;
  }
}
