// Tells a student's name from the other things that are pasted with a link: messages, dates and a form's columns.
import { LINK } from "./paste-rows.js";

/** Where a cell is split into phrases. The delimiters are captured. */
const BREAK = new RegExp(`(${LINK}|[,;:!?] | [–—-] |(?<=\\p{Ll}{3})\\. )`, "u");
const DATE = /[[(]?\b(\d{1,4}([/.-])\d{1,2}\2\d{1,4}|T?\d{1,2}:\d\d(:\d\d)?( ?[ap]m)?( (GMT|UTC)\S*)?)\b[\])]?/gi;
const NAME_LABEL = /^(from|name|student|de|nombre|alumn[oa]): /i;
export const OTHER_LABEL = /^(to|cc|subject|date|sent|re|fwd?|para|asunto|fecha|enviado(?: el)?|rv): /i;
/** How a greeting, a remark or a closing begins. */
const MESSAGE =
  /^(hi|hello|hey|dear \S+|good (morning|afternoon|evening)|here|this is|it['’]s|it is|sorry|please|attached|sent from|today at|thanks?|many thanks|cheers|sincerely|yours|(kind |best |warm )?(regards|wishes)|my (link|work|homework|answer|solution))(?![\p{L}-])|^(link|homework|done|and|or|also|(mr|mrs|ms|miss|sir)\.?)$/iu;
const SPANISH_MESSAGE =
  /^¡?(hola|buen[oa]s? (días?|dias?|tardes|noches)|(estimad|querid)[oa] \S+|aqu[ií]|est[ae] es|adjunto|(le|te) (envío|envio|mando)|perd[oó]n|disculp[ae]|(much[ií]?[a-z]*s )?gracias|saludos|un (saludo|abrazo)|atentamente|cordialmente|enviado desde|mi (enlace|tarea|trabajo|respuesta|solución))(?![\p{L}-])|^(buenas|enlace|tarea|listo|hecho|profe(sora?)?|maestr[oa]|seño)[.!]?$/iu;
/** The words of a name that may begin with a small letter. */
const PARTICLE =
  /^(d[aeiou]s?|del|della|de[nr]|l[aeo]s?|v[ao]n|te[nr]|zu|bint?i?|ben|ibn|al|el|y|e|i|\p{L}+[-'’]\p{Lu}.*)$/u;

/** How many words begin with a small letter where a name would have a capital. */
function smallWords(text: string): number {
  // Some people write their whole name in small letters.
  if (!/\p{Lu}/u.test(text)) return 0;
  return text.split(" ").filter((word) => /^\p{Ll}/u.test(word) && !PARTICLE.test(word) && !word.includes("@")).length;
}

const isMessage = (text: string): boolean => MESSAGE.test(text) || SPANISH_MESSAGE.test(text) || smallWords(text) > 1;

/** It may be a name that was typed carelessly, or a short message in another language. */
export const isDoubtful = (text: string): boolean => smallWords(text) > 0 || /[!?]$|^\p{Ll}+( \p{Ll}+){3}/u.test(text);

const TITLE_WORD =
  /(?<!\p{L})(homework|hw|assignments?|class|year|grade|group|period|week|term|lesson|tasks?|exercises?|puzzles?|worksheet|maths?|mathematics|computing|domino(es)?|tromino(es)?|trips|hand-ins?|submissions?|students|names|links|list|total|tareas?|deberes|clase|devoirs?|classe|hausaufgaben?|klasse)(?!\p{L})/iu;

/** It may be the title of a list, such as "Homework 3" or "9B". A number counts only if some of `names` have none. */
export function mayBeTitle(text: string, names: string[] = []): boolean {
  const hasNumber = /^\d{1,2}\p{L}$| .*\d|\d.* /u.test(text) && names.some((name) => name && !/\d/.test(name));
  return hasNumber || (TITLE_WORD.test(text) && !isMailAddress(text));
}

export const isMailAddress = (text: string): boolean => /^[^\s@]+@[^\s@]+$/.test(text);

/** A number or a mail address stands for a student only where there is no name. */
export const isIdentifier = (text: string): boolean => !/\p{L}/u.test(text) || isMailAddress(text);

/** What is left of a cell without its links, dates and messages. */
export function nameIn(cell: string): string {
  if (OTHER_LABEL.test(cell)) return "";
  const parts = cell
    .replace(NAME_LABEL, "")
    .replace(DATE, "")
    .replace(/ <[^\s@]+@\S+>/, "")
    .split(BREAK);
  const kept = parts.map((part, at) => (at % 2 === 0 && !isMessage(part.trim()) ? part.trim() : ""));
  const joined = kept.map((part, at) => part && (kept[at - 2] && parts[at - 1] !== LINK ? parts[at - 1] : " ") + part);
  return joined
    .join("")
    .replace(/[,;:]$/, "")
    .trim();
}

const ASKING = /^(please )?(what is |what's |enter |type |write |select )?(your |the )?/;
const OWNER = /^(student|pupil|learner|participant|respondent)('?s)? ?/;
const WHOLE_NAME =
  /^((full|display|preferred|first (name )?(and|&) last) ?)?names?( and surname| of (the )?student)?$|^(nom complet|nombre completo|nombre y apellidos|nom et prénom|alumno|estudiante|élève|schüler)$/;
const PART_OF_NAME =
  /^(first|last|given|family|middle|sur|fore|vor|nach) ?(names?)?$|^(nom( de famille)?|prénom|nombres?|apellidos?)$/;

/** What a column's heading says that it contains. It must say only that: "Last modified time" is not a last name. */
export function headingKind(heading: string): "name" | "part" | "link" | undefined {
  const plain = heading
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\([^()]*\)|[:?*.\d]/g, "")
    .replace(/[_-]/g, " ")
    .trim();
  const title = plain.replace(ASKING, "");
  const what = title.replace(OWNER, "");
  if (PART_OF_NAME.test(what)) return "part";
  // "Student 1" is a student, and "Name2" is a form's second column of that name.
  if (WHOLE_NAME.test(what) || (title !== "" && what === "" && !/\d/.test(heading))) return "name";
  return /\b(links?|urls?)\b/.test(title) ? "link" : undefined;
}
