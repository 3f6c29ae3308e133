// Reading names and links as they are pasted. These need no browser.
import { expect, test } from "@playwright/test";
import { readLinks } from "../../app/homework/read-links.ts";

const [A, B] = ["1.dominoes.Ym9uZXM9My02_-x.0123abcd", "1.trips.cGVvcGxl.89abcdef"];
const [a, b] = [A, B].map((state) => `https://example.org/t/#${state}`);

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
  Markdown: `| Name | Link |\n| --- | --- |\n| Doe, Jane | ${a} |\n[Zoë Li](${b})`,
};

test("names and links are found however they were pasted", () => {
  for (const [kind, text] of Object.entries(PASTES)) {
    expect.soft(readLinks(text), kind).toMatchObject([
      { name: "Doe, Jane", state: A },
      { name: "Zoë Li", state: B },
    ]);
  }
});

test("a first line with no link is not taken for a heading", () => {
  for (const name of ["Cy, link to follow", "Student 1, absent"]) {
    expect(readLinks(`${name}\nDi, ${a}`).map((line) => line.name)).toEqual([name, "Di"]);
  }
});

test("bad lines keep their place, and take nothing from their neighbours", () => {
  const lines = [
    `"Al, ${a}`,
    `Bo", ${b}`,
    "Cy\t",
    a,
    "Di, https://example.org/t/",
    `Ed, ${a.slice(0, -12)}`,
    "Flo",
    `Gus, ${a}, ${b}`,
  ];
  expect(readLinks(lines.join("\n"))).toEqual([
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
