// TypeScript that users might write. Each expected error shows that a type is not `any`.

export const IN_NODE = `
import { PuzzleError, countChains, hint, limits, solveDominoes, solveTrips, tileBoard, tileRectangle, tripSteps, trominoSteps } from "triptych-puzzles";
import type { Bone, Check, DominoReason, Person, Reason, State, Step, TrominoStep } from "triptych-puzzles";

const row = solveDominoes([[3, 6], "(2,4)"], { shape: "ring" });
export const extras: Bone[] = row.possible ? row.extras : [];
const split = solveTrips({ people: ["Ann"], pairs: [[1, 2]] }, { balance: true });
export const people: Person[] = split.possible ? split.trips[0] : split.oddCycle;
export const cells: Uint32Array = tileBoard(limits.boardOrder, [0, 0]).cells;
export const count: Promise<bigint> = countChains("1-2", { signal: AbortSignal.timeout(9) });
export const told: string[] = [...tripSteps("a b", { method: "dfs" })].map((step) => step.message);
export const line = (error: unknown): number | undefined => (error instanceof PuzzleError ? error.line : 0);
export const inferred = [row, split, tileRectangle({ rows: 1, cols: 3 }), await hint(""), [...trominoSteps({ rows: 2, cols: 3 })]] as const;
export const kinds: [Reason, Step["phase"], DominoReason["kind"], TrominoStep["message"]] = [row.reason, "", row.reason.kind, ""];
export type Marked = [State, Check["verdict"]];

// @ts-expect-error
row.chain;
// @ts-expect-error
solveDominoes("1-2", { shape: "star" });
// @ts-expect-error
row.reason.kind === "no-such-reason";
`;

export const IN_A_BROWSER = `
import { init, type State } from "triptych-puzzles";
import "triptych-puzzles/elements";

await init();
const dominoes = document.createElement("domino-chain");
dominoes.bones = [[1, 2]];
export const fewest: number | undefined = dominoes.result?.possible ? dominoes.result.fewest : undefined;
export const picture: Promise<Blob> | undefined = document.querySelector("tromino-board")?.toPNG();
export const inferred = [dominoes, dominoes.result, document.createElement("tromino-board").result] as const;
export const states: State[] = [];
document.addEventListener("triptych-change", (event) => states.push(event.detail.state));
const judged = await Object.assign(document.createElement("code-challenge"), { code: "" }).run();
export const late: State | undefined = judged.verdict === "timed-out" ? judged.state : undefined;
document.addEventListener("triptych-judged", (event) => states.push(event.detail.message));

// @ts-expect-error
document.createElement("code-challenge").language = "c";
// @ts-expect-error
document.createElement("two-trips").mode = "edit";
// @ts-expect-error
dominoes.addEventListener("triptych-solved", (event) => event.detail.error);
`;
