// Web storage, which a sandbox, a privacy setting or a full quota makes throw.
type Place = "sessionStorage" | "localStorage";

export function recall<Value>(place: Place, name: string): Value | undefined {
  try {
    return JSON.parse(window[place].getItem(`triptych.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was taken. If not, the earlier value stays. */
export function remember(place: Place, name: string, value: unknown): boolean {
  try {
    window[place].setItem(`triptych.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Returns whether it was taken. If not, the earlier value is removed, so that a reload does not bring it back. */
export function overwrite(place: Place, name: string, value: unknown): boolean {
  if (remember(place, name, value)) return true;
  remember(place, name, null);
  return false;
}
