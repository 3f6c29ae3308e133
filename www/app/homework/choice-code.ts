// The code on a worksheet, from which its puzzles and their key can be made again.
//
// It is one number, since choices such as "No split" would reveal the answer if they were printed in words.
import { KINDS, type Kind } from "../puzzles.js";
import { choicesOf, DEFAULT_OPTIONS, MAX_NUMBER, OPTION_NAMES, type Options } from "./options.js";

export const LAST_BATCH = 9999;
/** Every code is a multiple of this prime, so one wrong digit or two swapped digits are always noticed. */
const CHECK = 97n;

const NUMBERS = ["", ...Array.from({ length: MAX_NUMBER + 1 }, (_, value) => String(value))];

/** Every value that an option may have. Printed codes depend on this order. */
function valuesOf(name: keyof Options): (string | boolean)[] {
  return name === "beyondCounting" ? [false, true] : (choicesOf(name)?.map(([value]) => value) ?? NUMBERS);
}

/** The options must be valid. Each choice is one digit of a number whose base changes from digit to digit. */
export function writeCode(kind: Kind, options: Options, batch: number): string {
  let code = 0n;
  for (const name of OPTION_NAMES[kind].toReversed()) {
    const [values, typed] = [valuesOf(name), options[name]];
    const value =
      values === NUMBERS
        ? String(typed)
            .trim()
            .replace(/^0+(?=\d)/, "")
        : typed;
    code = code * BigInt(values.length) + BigInt(values.indexOf(value));
  }
  code = (code * BigInt(LAST_BATCH) + BigInt(batch - 1)) * BigInt(KINDS.length) + BigInt(KINDS.indexOf(kind));
  return String((code + 1n) * CHECK).replace(/\d{4}(?=\d)/g, "$& ");
}

export function readCode(text: string): { kind: Kind; options: Options; batch: number } | undefined {
  const digits = text.replace(/[\s.-]/g, "");
  if (!/^[1-9]\d{0,29}$/.test(digits) || BigInt(digits) % CHECK !== 0n) return undefined;
  let code = BigInt(digits) / CHECK - 1n;
  const take = (base: number) => {
    const digit = Number(code % BigInt(base));
    code /= BigInt(base);
    return digit;
  };
  const kind = KINDS[take(KINDS.length)] as Kind;
  const batch = take(LAST_BATCH) + 1;
  const chosen = OPTION_NAMES[kind].map((name) => [name, valuesOf(name)[take(valuesOf(name).length)]]);
  return code === 0n ? { kind, batch, options: { ...DEFAULT_OPTIONS, ...Object.fromEntries(chosen) } } : undefined;
}
