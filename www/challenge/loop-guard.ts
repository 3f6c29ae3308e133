// Makes every loop of a JavaScript program look at the clock. The program then stops itself, and says in which loop.
// Ending its worker is not enough: Chromium lets a busy worker run on for two seconds, and a loop that allocates
// for that long can crash the tab.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { ChangeSet, Text } from "@codemirror/state";
import { LOOP_GUARD } from "./protocol.js";

/** Every line keeps its number. Code with a syntax error is left as it is, for the browser to report. */
export function guardLoops(code: string): string {
  const text = Text.of(code.split("\n"));
  const changes: { from: number; insert: string }[] = [];
  let isValid = true;
  javascriptLanguage.parser.parse(code).iterate({
    enter: ({ type, node }) => {
      if (type.isError) isValid = false;
      if (!["ForStatement", "WhileStatement", "DoStatement"].includes(type.name)) return;
      const isDo = type.name === "DoStatement";
      const head = isDo
        ? node.firstChild
        : ["ForSpec", "ForInSpec", "ForOfSpec", "ParenthesizedExpression"]
            .map((name) => node.getChild(name))
            .find(Boolean);
      const end = isDo ? node.getChild("while")?.from : node.to;
      if (!head || end === undefined) return;
      changes.push(
        { from: head.to, insert: `{${LOOP_GUARD}(${text.lineAt(node.from).number});` },
        { from: end, insert: "}" },
      );
    },
  });
  return isValid ? ChangeSet.of(changes, text.length).apply(text).toString() : code;
}
