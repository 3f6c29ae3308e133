// The built `triptych` command, on programs that Node runs. Most fail early, as each case starts a process.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkTiling, renderSVG } from "triptych-puzzles";
import { root } from "../../scripts/shell.js";
import { example } from "./manual.js";
import { searchExtras, split } from "./programs.js";

const cwd = mkdtempSync(join(tmpdir(), "triptych-"));
after(() => rmSync(cwd, { recursive: true, force: true }));
const read = (...path) => readFileSync(join(cwd, ...path), "utf8");
const node = process.execPath;
const onlyPosix = { skip: process.platform === "win32" };

function triptych(...args) {
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(node, [join(root, "dist/cli.js"), ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

async function judged(puzzle, source, ...options) {
  const { status, stdout, stderr } = await triptych("judge", puzzle, "--json", ...options, "--", node, "-e", source);
  assert.deepEqual([status, stderr], [1, ""]);
  return JSON.parse(stdout);
}

const ONE_WAY = `
  const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
  const [[people], ...pairs] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
  const trips = (${split})(people, pairs, { oneWay: true });
  console.log(trips ? upTo(people).map((person) => (trips[0].includes(person) ? 1 : 2)).join(" ") : "IMPOSSIBLE");`;

/** A program that starts two children, one of them in a process group of its own, and records all three ids. */
const family = (file, detached) => `
  const start = (detached) => require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached, stdio: "inherit" }).pid;
  require("fs").writeFileSync("${file}", JSON.stringify([process.pid, start(false), start(${detached})]));`;

/** Waits until each process of a family has ended. A killed orphan may stay listed until its new parent collects it. */
async function assertEnded(file) {
  const isRunning = (pid) =>
    new Promise((resolve) =>
      execFile("ps", ["-o", "stat=", "-p", `${pid}`], (_, state) => resolve(/^\s*[^Z\s]/.test(state))),
    );
  assert.ok(await isRunning(process.pid));
  for (const pid of JSON.parse(read(file))) {
    for (let tries = 0; await isRunning(pid); tries++) {
      assert.ok(tries < 100, `process ${pid} is still running`);
      await sleep(50);
    }
  }
}

describe("triptych", { concurrency: 2 }, () => {
  test("prints the report that the manual shows", async () => {
    writeFileSync(join(cwd, "trips.cjs"), ONE_WAY);
    const { status, stdout } = await triptych("judge", "trips", "--svg", "fault.svg", "--", node, "trips.cjs");
    assert.deepEqual([status, stdout], [1, example("docs/programs.md", "Wrong answer")]);
    assert.match(read("fault.svg"), /^<svg/);
  });

  test("gives the same judgement however many cases run at once, and links to its picture", async () => {
    const judgement = await judged("trips", ONE_WAY, "--jobs", "1");
    assert.deepEqual(await judged("trips", ONE_WAY, "--jobs", "5"), judgement);
    assert.deepEqual([judgement.verdict, judgement.input, judgement.output], ["wrong", [2, [[2, 1]]], null]);
    const link = async (...options) =>
      (await triptych("judge", "trips", ...options, "--", node, "-e", ONE_WAY)).stdout.trim().split(" ").at(-1);
    assert.equal(await link("--site", "https://example.org/t/#old"), `https://example.org/t/#${judgement.state}`);
    const installed = new URL(await link());
    assert.ok(existsSync(installed) && renderSVG(installed.hash.slice(1)));
  });

  test("a crash, endless output and unreadable output are verdicts", async () => {
    const programs = [
      ["console.log('0 1\\n1 1'); process.exitCode = 3", "crashed", /exit code 3/],
      [
        "const more = () => process.stdout.write('1'.repeat(1e5), more); more()",
        "wrong",
        /printing 1,000,000 characters/,
      ],
      ["", "wrong", /printed nothing/],
    ];
    if (!onlyPosix.skip) programs.push(["process.kill(process.pid, 'SIGKILL')", "crashed", /signal SIGKILL\.$/]);
    for (const [source, verdict, reason] of programs) {
      const judgement = await judged("trominoes", source, "--jobs", "1");
      assert.deepEqual([judgement.verdict, judgement.input], [verdict, [1, 0, 0]]);
      assert.match(judgement.message, reason);
    }
  });

  test("shows the two ends of a long output, and lets no control code reach the terminal", async () => {
    const source =
      "for (let i = 0; i < 500; i++) console.log('\\x1b[2J\\b' + i); console.error('x'.repeat(2e6) + 'end')";
    const { stdout } = await triptych("judge", "trips", "--jobs", "1", "--", node, "-e", source);
    assert.match(stdout, /Output:\n {2}\ufffd0\n.*430 more lines.*499\n\nStandard error:\n {2}x+…x+end\n/s);
    assert.ok(stdout.length < 4000 && !stdout.includes("\x1b"));
  });

  test("a hang is stopped, with every process that it started", onlyPosix, async () => {
    const { verdict, message } = await judged(
      "trominoes",
      `${family("hang", true)} for (;;);`,
      "--jobs",
      "1",
      "--timeout",
      "2",
    );
    assert.deepEqual([verdict, message.includes("after 2 seconds")], ["timed-out", true]);
    await assertEnded("hang");
  });

  test("children that outlive the program are ended", onlyPosix, async () => {
    assert.equal(
      (await judged("trominoes", `${family("left", false)} process.exit()`, "--jobs", "1")).verdict,
      "wrong",
    );
    await assertEnded("left");
  });

  test("Ctrl+C ends every process", onlyPosix, async () => {
    const run = triptych(
      "judge",
      "trominoes",
      "--jobs",
      "1",
      "--timeout",
      "60",
      "--",
      node,
      "-e",
      family("interrupted", true),
    );
    while (run.child.exitCode === null && !(existsSync(join(cwd, "interrupted")) && read("interrupted")))
      await sleep(20);
    run.child.kill("SIGINT");
    assert.equal((await run).status, 130);
    await assertEnded("interrupted");
  });

  test("--each keeps file names as text, in the command and in the CSV", onlyPosix, async () => {
    const files = ["=1+1.cjs", 'a, "b" $(touch ran) $&.cjs'];
    writeFileSync(join(cwd, files[0]), "console.log('=SUM(A1)')");
    writeFileSync(join(cwd, files[1]), ONE_WAY);
    const { status, stdout } = await triptych(
      "judge",
      "trips",
      "--svg",
      "pictures",
      "--each",
      ...files,
      "--",
      node,
      "{}",
    );
    const [header, first, second, end] = stdout.split("\r\n");
    assert.deepEqual([status, header, end], [1, "file,verdict,cases,reason,input,output,errors,picture", ""]);
    assert.match(first, /^'=1\+1\.cjs,wrong,2,.*,2 0,'=SUM\(A1\),,pictures\/1--1-1-cjs\.svg$/);
    assert.ok(second.startsWith('"a, ""b"" $(touch ran) $&.cjs",wrong,4,'), second);
    assert.deepEqual([readdirSync(join(cwd, "pictures")).length, existsSync(join(cwd, "ran"))], [2, false]);
  });

  test(
    "--each goes on after a submission that cannot start, and never takes one from the PATH",
    onlyPosix,
    async () => {
      writeFileSync(join(cwd, "true"), "");
      writeFileSync(join(cwd, "runs"), `#!${node}\nconsole.log(7)`, { mode: 0o755 });
      const { stdout } = await triptych("judge", "trominoes", "--json", "--each", "true", "runs", "--", "{}");
      const rows = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      assert.deepEqual(
        rows.map(({ file, verdict }) => `${file} ${verdict}`),
        ["true crashed", "runs wrong"],
      );
    },
  );

  test("a wrong call exits with 2, says what is wrong, and prints no verdict", async () => {
    const calls = {
      "": /judge or cases/,
      "judge chess -- x": /PUZZLE must be dominoes, trips or trominoes/,
      "judge trips python3 x.py": /after “--”/,
      "judge trips --sed 1 -- x": /--sed is not an option/,
      "judge trips --seed 1.5 -- x": /--seed must be a whole number/,
      "judge trips --timeout 0 -- x": /--timeout must be/,
      "judge trips --site example.org -- x": /--site must be/,
      "judge trips -- ./no-such-program": /was not found/,
      "judge trips --each . -- ./no-such-program {}": /was not found/,
      "judge trips --each . -- {}/no-such-program": /was not found/,
      "judge trips --each . -- x": /needs \{\}/,
      "judge trips --each *.nothing -- x {}": /no file “\*.nothing”/,
      "cases trips": /--out FOLDER/,
      "cases trips --json --out x": /does not take --json/,
    };
    for (const [call, reason] of Object.entries(calls)) {
      const { status, stdout, stderr } = await triptych(...call.split(" ").filter(Boolean));
      assert.deepEqual([status, stdout], [2, ""], call);
      assert.match(stderr, reason);
    }
  });

  test("cases writes each input with a right answer, and says when others are valid too", async () => {
    const numbers = (name) =>
      read("cases", name)
        .trim()
        .split("\n")
        .map((line) => line.split(" ").map(Number));
    const isRight = {
      dominoes: ([[count], ...bones], answer) => count === bones.length && answer === `${searchExtras(bones)}\n`,
      trips([[people, count], ...pairs], answer) {
        const trips = answer.trim().split(" ");
        if (answer === "IMPOSSIBLE\n") return split(people, pairs) === null;
        return (
          count === pairs.length &&
          trips.length === people &&
          pairs.every(([a, b]) => +trips[a - 1] + +trips[b - 1] === 3)
        );
      },
      trominoes: ([[n, ...hole]], answer) =>
        checkTiling({ rows: 2 ** n, cols: 2 ** n, hole }, answer).verdict === "correct",
    };
    for (const puzzle of Object.keys(isRight)) {
      const { status, stdout } = await triptych("cases", puzzle, "--seed", "3", "--out", "cases");
      const names = readdirSync(join(cwd, "cases")).filter((name) => name.startsWith(puzzle) && name.endsWith(".in"));
      assert.ok(status === 0 && names.length >= 300 && stdout.startsWith(`Wrote ${names.length} cases`));
      assert.equal(stdout.includes("Many answers are valid"), puzzle !== "dominoes");
      for (const name of names)
        assert.ok(isRight[puzzle](numbers(name), read("cases", name.replace(/in$/, "ans"))), name);
    }
  });
});
