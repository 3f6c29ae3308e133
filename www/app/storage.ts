// Web storage, which a sandbox, a privacy setting or a full quota makes throw.
type Place = "sessionStorage" | "localStorage";

export function recall<Value>(place: Place, name: string): Value | undefined {
  try {
    return JSON.parse(window[place].getItem(`triptych.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was taken. */
export function remember(place: Place, name: string, value: unknown): boolean {
  try {
    window[place].setItem(`triptych.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
