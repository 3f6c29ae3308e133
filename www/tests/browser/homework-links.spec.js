// Reading names and links as they are pasted. These need no browser.
import { expect, test } from "@playwright/test";
import { readLinks } from "../../app/homework/read-links.ts";
import { isSamePaste } from "../../app/homework/same-paste.ts";
import { withName } from "../../app/named-state.ts";
import { writeState } from "../api/write-state.js";

const [A, B] = ["1.dominoes.Ym9uZXM9My02_-x.0123abcd", "1.trips.cGVvcGxl.89abcdef"];
const [a, b] = [A, B].map((state) => `https://example.org/t/#${state}`);

const lines = (text) => readLinks(text).clear?.lines ?? [];
const marked = ({ lines }) => lines.filter(({ state }) => state).map(({ name }) => name);

const PASTES = {
  "commas in names": `Doe, Jane, ${a}\nZoë Li,${b}`,
  "quotation marks and a heading": `\ufeffName,Link\r\n"Doe, Jane","${a}"\r\n\r\n"Zoë Li",${b}\r\n,\r\n`,
  "a heading and no quotation marks": `name, link\nDoe, Jane, ${a}\nZoë Li, ${b}`,
  "tabs and other columns": `Timestamp\tEmail\tYour name\tLink\n1/2/26 9:00\tj@x.org\tDoe, Jane\t${a}\n\t\tZoë Li\t${b}`,
  "semicolons, and a line break in a cell": `sep=;\nStudent;URL\nDoe, Jane;${a}\n"Zoë\nLi";${b}`,
  "two columns for a name": `First name\tLast name\tLink\nDoe, Jane\t\t${a}\nZoë\tLi\t${b}`,
  "a comma that shifts the columns": `Name,Link,Remark\nDoe, Jane,${a}\nZoë Li,${b},late; asked\tfirst`,
  "links first": `${a} Doe, Jane\n${B}\tZoë Li`,
  mail: `> Doe, Jane: <${a}>\n> - Zoë Li - ${b}.`,
  "wrapped links": `Doe, Jane, ${a.slice(0, 40)}\n${a.slice(40, -3)}\n${a.slice(-3)}\nZoë Li, ${B.slice(0, 12)}\n${B.slice(12)}`,
  "links on the next line": `Doe, Jane\n${a}\n\nZoë Li:\n${b}`,
  "a mail filter's links": `Doe, Jane, https://filter.example/?url=${encodeURIComponent(a)}&data=05\nZoë Li ${b}<${b}>`,
  "names under their links": `${a}\nDoe, Jane\n${b}\nZoë Li`,
  "names under their links, in paragraphs": `${a}\nDoe, Jane\n\n${b}\nZoë Li\n`,
  "an empty line before each link": `Doe, Jane\n\n${a}\nZoë Li\n\n${b}`,
  "empty lines everywhere": `\n${a}\n\nDoe, Jane\n\n${b}\n\nZoë Li\n\n`,
  "a paragraph each, in either order": `Doe, Jane\n${a}\n\n${b}\nZoë Li`,
  "a message between name and link": `Doe, Jane\nHere it is\n${a}\nZoë Li\nVoici mon lien :\n${b}`,
  "a message before the link": `Doe, Jane\nHere it is: ${a}\n\nZoë Li\nSorry, it is late! ${b}`,
  "a message beside the name": `Doe, Jane: here is my link ${a}\nHere it is ${b} Thanks, Zoë Li`,
  "signed letters": `Hi Ms Smith,\n\nHere it is:\n${a}\n\nBest regards,\nDoe, Jane\nSent from my iPhone\n\nHello,\n${b}\nThanks!\nZoë Li`,
  "letters in Spanish": `Hola profe,\nAquí está mi tarea\n${a}\nSaludos,\nDoe, Jane\n\nBuenas tardes, maestra\n${b}\n¡Gracias!\nZoë Li`,
  "mail headers": `From: Doe, Jane <j@x.org>\nSubject: Dominoes\n\n${a}\n\nFrom: Zoë Li <z@x.org>\nTo: Ms Smith\n\n${b}`,
  "a chat": `[10:42, 12/03/2026] Doe, Jane: ${a}\n[9:05 PM, 12/03/2026] Zoë Li: ${b}`,
  "a form with its own columns": `ID\tStart time\tEmail\tName\tLast modified time\tFile name\tYour link\n1\t1/2/26 9:00\tj@x.org\tDoe, Jane\t1/2/26 9:05\tx\t${a}\n2\t1/2/26 9:00\tz@x.org\tZoë Li\t\ty\t${b}`,
  "a form that asks for the name again": `Name\tWhat is your name?\tStudent comments\tLink\nDoe, Jane\tDoe, Jane\tHard\t${a}\n\tZoë Li\t\t${b}`,
  "an anonymous form": `ID\tEmail\tName\tWho are you?\tLink\n1\t\t\tDoe, Jane\t${a}\n2\t\t\tZoë Li\t${b}`,
  "a form without its heading": `1/2/26 9:00:12\tj@x.org\tDoe, Jane\t${a}\n2026-02-01 09:00\tz@x.org\tZoë Li\t${b}`,
  "two tables": `Name\tClass\tLink\nDoe, Jane\t7B\t${a}\n\nClass\tName\tLink\n7C\tZoë Li\t${b}`,
  Markdown: `| Name | Link |\n| --- | --- |\n| Doe, Jane | ${a} |\n[Zoë Li](${b})`,
};

test("names and links are found however they were pasted", () => {
  for (const [kind, text] of Object.entries(PASTES)) {
    expect.soft(lines(text), kind).toMatchObject([
      { name: "Doe, Jane", state: A },
      { name: "Zoë Li", state: B },
    ]);
  }
});

test("a paste that can be read in two ways is a question", () => {
  const unclear = [
    [`Class 7B\n${a}\nAnn\n${b}\nBob`, ["Class 7B", "Ann"], ["Ann", "Bob"]],
    ...["Homework 3", "9B", "Dominoes", "Tarea de mañana", "Maple 7"].map((title) => [
      `${title}\n${a}\nAda Lovelace\n${b}`,
      [title, "Ada Lovelace"],
      ["Ada Lovelace", ""],
    ]),
    [`${a}\nAda Lovelace\n${b}\nClass 9B`, ["Ada Lovelace", "Class 9B"], ["", "Ada Lovelace"]],
    [`Homework 3: ${a}\nAda Lovelace\n${b}`, ["Homework 3", "Ada Lovelace"], ["Ada Lovelace", ""]],
    [`Ann, ${a}, Bob, ${b}`, ["Ann", "Bob"], ["Ann", "Ann"]],
    [`Ann Lee: ${a} Puzzle 2: ${b}`, ["Ann Lee", "Puzzle 2"], ["Ann Lee", "Ann Lee"]],
    [`Ann Lee ${a} Bob Ray ${b} Cy Fox`, ["Ann Lee", "Bob Ray"], ["Bob Ray", "Cy Fox"]],
    [`Ann\n${a}\nBob\nVoilà\n${b}`, ["Ann", "Voilà"], ["Ann", "Bob"]],
    [`Ann\n${a}\n${b}\nBob`, ["Ann", ""], ["", "Bob"]],
    [`Ann\nEcco qui: ${a}\nBob\nEcco qui: ${b}`, ["Ann", "Bob"], ["Ecco qui", "Ecco qui"]],
    [`Voilà: ${a}\nAnn\nCompito: ${b}\nBob`, ["Ann", "Bob"], ["Voilà", "Compito"]],
    [`Ann Lee\t7B\t${a}\nBob Ray\t7C\t${b}`, ["Ann Lee", "Bob Ray"], ["7B", "7C"]],
    [`Name\tYour name\tLink\nLab 1\tAnn\t${a}\nLab 2\tBob Ray\t${b}`, ["Ann", "Bob Ray"], ["Lab 1", "Lab 2"]],
  ];
  for (const [text, ...answers] of unclear) {
    const { clear, readings } = readLinks(text);
    expect.soft(clear, text).toBeUndefined();
    expect.soft(readings.map(marked), text).toEqual(expect.arrayContaining(answers));
  }
});

test("names are not mistaken for messages", () => {
  const names = ["María de los Ángeles", "ann lee", "Ludwig van Beethoven", "My Tran", "Link Larkin", "Best, George"];
  names.push("Hiro Ito", "Thanh Vo", "Jean-luc d'Arc", "李明", "J. R. Smith Jr.", "s1234567", "20260042", "ann@x.org");
  for (const write of [(name) => `${name}\t${a}`, (name) => `${name}\n${a}`, (name) => `${a}\n${name}`]) {
    expect.soft(marked(readLinks(names.map(write).join("\n")).clear)).toEqual(names);
  }
});

test("an empty name cell is not filled from a remark, and the messages that were left out are listed", () => {
  expect(marked(readLinks(`Name,Link,Remark\nAnn,${a},\n,${b},Late`).clear)).toEqual(["Ann", ""]);
  expect(readLinks(`Ann\nHere it is\n${a}\nThanks`).clear.messages).toEqual([2, 4]);
});

test("a first line with no link is not taken for a heading", () => {
  for (const name of ["Cy, link to follow", "Student 1, absent"]) {
    expect(lines(`${name}\nDi, ${a}`).map((line) => line.name)).toEqual([name, "Di"]);
  }
});

test("bad lines keep their place, and take nothing from their neighbours", () => {
  const pasted = [
    `"Al, ${a}`,
    `Bo", ${b}`,
    "Cy\t",
    a,
    "Di, https://example.org/t/",
    `Ed, ${a.slice(0, -12)}`,
    "Flo",
    `Gus, ${a}, ${b}`,
  ];
  expect(lines(pasted.join("\n"))).toEqual([
    { line: 1, name: '"Al', state: A },
    { line: 2, name: 'Bo"', state: B },
    { line: 3, name: "Cy" },
    { line: 4, name: "", state: A },
    { line: 5, name: "Di", state: "" },
    { line: 6, name: "Ed", state: A.slice(0, -12) },
    { line: 7, name: "Flo" },
    { line: 8, name: "Gus", state: A },
    { line: 8, name: "Gus", state: B },
  ]);
});

const pairs = (text) => lines(text).map(({ name, state }) => [name, state]);

test("students who share a line each get their own link", () => {
  const [ada, alan] = ["Ada Lovelace", "Alan Turing"];
  expect(pairs(`${ada}: ${a} ${alan}: ${b}`)).toEqual([
    [ada, A],
    [alan, B],
  ]);
  expect(pairs(`${a} ${ada} ${b} ${alan}`)).toEqual([
    [ada, A],
    [alan, B],
  ]);
  expect(pairs(`${ada}: ${a} ${alan}: ${a}\nCy: ${b}`)).toEqual([
    [ada, A],
    [alan, A],
    ["Cy", B],
  ]);
  expect(pairs(`${ada}: ${a} and ${b}`)).toEqual([
    [ada, A],
    [ada, B],
  ]);
});

test("the teacher's message in a reply is listed, and is not marked", () => {
  const [set, work] = [{}, { moves: "a0" }].map((more) =>
    writeState("trips", { people: "Ann,Bob", pairs: "01", ...more }),
  );
  const quotations = [
    `On Mon, 3 May 2026, Ms Smith wrote:\n> ${set}`,
    `On Mon, 3 May 2026, Ms Smith wrote: ${set}`,
    `On Mon, 3 May 2026, Ms Smith wrote:\n> Start from my move:\n> ${work}\n>\n> Ms Smith`,
    `On Mon, 3 May 2026 at 9:05 AM Ms Smith <s@x.org>\nwrote:\n\n> ${set}`,
    `On 3 May 2026, at 09:05, Ms Smith <s@x.org> wrote:\nDear class,\n${set}`,
    `El 3 may 2026, a las 9:05, Sra. Gil escribió:\n> ${set}`,
    `Am 03.05.2026 um 09:05 schrieb Frau Roth:\n> ${set}`,
    `-----Original Message-----\nFrom: Ms Smith\nSubject: Trips\n\n${set}`,
  ];
  for (const quotation of quotations) {
    const text = `Ada Lovelace\n${a}\n\n${quotation}\n\nAlan Turing\n${b}`;
    expect.soft(pairs(text), quotation).toEqual([
      ["Ada Lovelace", A],
      ["Alan Turing", B],
    ]);
    expect.soft(readLinks(text).quoted, quotation).toContain(4);
  }
  // A student's own message may be the one that is quoted.
  for (const gap of [" ", "\n", "\n> "]) {
    expect.soft(pairs(`On Mon, 3 May 2026, Ada Lovelace wrote:${gap}${work}`)).toEqual([["Ada Lovelace", work]]);
  }
  // A quotation with no link must not take the next student's.
  const text = `Ada Lovelace\n${a}\nOn 3 May 2026, Ms Smith wrote:\nPlease hurry\n\nAlan Turing\n${work}`;
  expect(pairs(text)).toEqual([
    ["Ada Lovelace", A],
    ["Alan Turing", work],
  ]);
});

test("Outlook's replies quote the teacher, and their headers name nobody else", () => {
  const set = writeState("trips", { people: "Ann,Bob", pairs: "01", moves: "a0" });
  const header = (from, to, subject) =>
    `From: ${from} <a@x.org>\nSent: Monday, May 4, 2026 10:01 AM\nTo: ${to}\nSubject: ${subject}\n`;
  const quotation = `${header("Smith, Jane", "Class 10B", "Homework 3")}\nPlease do this:\n${set}`;
  const reply = (name, link) => `${header(name, "Smith, Jane <j@x.org>", "RE: Homework 3")}\n${link}\n`;
  for (const rule of ["", "________________________________"]) {
    const text = [reply("Ada Lovelace", a), rule, quotation, "", reply("Alan Turing", b), rule, quotation].join("\n");
    expect.soft(pairs(text), rule).toEqual([
      ["Ada Lovelace", A],
      ["Alan Turing", B],
    ]);
  }
  const signed = `${reply("Ada Lovelace", a)}\n${quotation}\nThanks,\nMs Smith`;
  expect(readLinks(signed).clear.lines.map(({ name }) => name)).not.toContain("Ms Smith");
  const unmoved = quotation.replace(set, writeState("trips", { people: "Ann,Bob", pairs: "01" }));
  const headless = (name, link) => `${name}\n${link}\n\n________________________________\n${unmoved}\n`;
  expect(pairs(`${headless("Ada Lovelace", a)}\n${headless("Alan Turing", b)}`)).toEqual([
    ["Ada Lovelace", A],
    ["Alan Turing", B],
  ]);
  // The teacher's answer has no link of its own, so the mail that it quotes is the work.
  const thanks = `${header("Smith, Jane", "Ada Lovelace", "RE: Homework 3")}\nThanks\n\n${reply("Ada Lovelace", a)}`;
  expect(readLinks(thanks).readings[0].lines.filter(({ state }) => state === A)).toHaveLength(1);
});

test("links that Proofpoint has rewritten are read", () => {
  const older = A.replace(/[_-]/g, (sign) => (sign === "_" ? "-5F" : "-2D"));
  const text = `Ada Lovelace, https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_t_-23${older}&d=DwM&e=
Alan Turing, https://urldefense.com/v3/__https://example.org/t/*${B}__;Iw!!AB-c!d_E$`;
  expect(pairs(text)).toEqual([
    ["Ada Lovelace", A],
    ["Alan Turing", B],
  ]);
});

test("a correction inside one line is the same paste, and other names with the same links are not", () => {
  const before = `Class 9B\n${a}\nAda Lovelace\n${b}\nAlan Turing`;
  expect(isSamePaste(before, before.replace("Ada", "Adda"))).toBe(true);
  expect(isSamePaste(before, `Grace Hopper\n${a}\nEmmy Noether\n${b}`)).toBe(false);
  expect(isSamePaste(before, `Grace Hopper\n${a}\nEmmy Noether\n${b}\nAlan Turing`)).toBe(false);
  expect(isSamePaste(before, before.replace("Class 9B\n", ""))).toBe(false);
  expect(isSamePaste(`Ann ${a} Bob ${b}`, `Cy ${a} Di ${b}`)).toBe(false);
});

const [ada, ben] = [withName(A, "Ada Lovelace"), withName(B, "Zoë Li")];
const [adaLink, benLink] = [ada, ben].map((work) => `https://example.org/t/#${work}`);
const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, "g")).join("\n");

test("a name in a link is read, and settles where the other names are", () => {
  const unclear = [
    (a, b) => `Class 7B\n${a}\nAda Lovelace\n${b}\nZoë Li`,
    (a, b) => `Ada Lovelace\n${a}\nZoë Li\n${b}\nGrace Hopper`,
    (a, b) => `Ada Lovelace\tIt was hard\tRed Team\t${a}\nZoë Li\tEasy\tBlue Team\t${b}`,
    (a, b) => `Homework 3\n${a}\n${b}\nGrace Hopper`,
    (a, b) => `Tarea: ${a} Otra: ${b}`,
  ];
  for (const paste of unclear) expect.soft(readLinks(paste(a, b)).clear, paste(a, b)).toBeUndefined();
  for (const text of [
    ...unclear.flatMap((paste) => [paste(adaLink, benLink), paste(ada, ben)]),
    ...[9, 27, 33, 44, 60].map((width) => `${ada.slice(0, width)}\n${ada.slice(width)}\n${ben}`),
    ...[30, 45, 76].map((width) => `${wrapped(adaLink, width)}\n${wrapped(benLink, width)}`),
    `${adaLink} ${benLink}.`,
    `"Homework\n${adaLink}\n${benLink}"`,
    `https://filter.example/?url=${encodeURIComponent(adaLink)}&data=05\n${benLink}<${benLink}>`,
    `Name\tLink\n\t${ada}\n\t${ben}`,
    `Class 7B\n${adaLink}\nAda Lovelace\n${b}\nZoë Li`,
  ]) {
    expect
      .soft(
        lines(text).filter(({ state }) => state),
        text,
      )
      .toMatchObject([
        { name: "Ada Lovelace", state: A },
        { name: "Zoë Li", state: B },
      ]);
  }
  // The same answer from two students is two hand-ins.
  expect(lines(`${ada} ${withName(A, "Bo")}`).map(({ name }) => name)).toEqual(["Ada Lovelace", "Bo"]);
  // Nothing shows whose name this is.
  expect(readLinks(`${adaLink}\nGrace Hopper\n${b}`).clear).toBeUndefined();
});

test("where the link and the pasted text give different names, both are kept", () => {
  for (const [text, name, otherName] of [
    [`Bob Smith, ${adaLink}`, "Bob Smith", { from: "link", name: "Ada Lovelace" }],
    [`Ada, ${adaLink}`, "Ada", { from: "link", name: "Ada Lovelace" }],
    [`Bob Smith\n${adaLink}`, "Ada Lovelace", { from: "paste", name: "Bob Smith" }],
    [`al@x.org\t${adaLink}`, "Ada Lovelace", { from: "paste", name: "al@x.org" }],
    [`LOVELACE, Ada, ${adaLink}`, "LOVELACE, Ada", undefined],
    [`li zoe\n${withName(A, "Zoë Li")}`, "li zoe", undefined],
    [`Bob, ${withName(A, "\u202e a\0\n b ")}`, "Bob", { from: "link", name: "a b" }],
    [withName(A, "😀".repeat(5000)), "😀".repeat(100), undefined],
    [`Bob, by-_w.${A}`, "Bob", undefined],
  ]) {
    expect.soft(lines(text), text).toEqual([{ line: 1, name, state: A, otherName }]);
  }
});
