// The CodeMirror editor, and the same highlighting for code that is only read.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { html } from "lit";
import { t } from "../api/messages.js";
import type { Language } from "./protocol.js";

const GRAMMARS = { javascript: javascriptLanguage, python: pythonLanguage };
const INDENTS = { javascript: "  ", python: "    " };
const HOUR_MS = 3_600_000;

/** Its value is where the line starts, or null for no mark. */
const setFault = StateEffect.define<number | null>();
const fault = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const from = effects.find((effect) => effect.is(setFault))?.value;
    if (typeof from === "number") return Decoration.set(Decoration.line({ class: "fault" }).range(from));
    return docChanged || from === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function highlighted(code: string, language: Language): unknown[] {
  const parts: unknown[] = [];
  const put = (text: string, classes: string) =>
    parts.push(classes ? html`<span class=${classes}>${text}</span>` : text);
  highlightCode(code, GRAMMARS[language].parser.parse(code), classHighlighter, put, () => parts.push("\n"));
  return parts;
}

interface Listener {
  edited(text: string): void;
  run(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #listener: Listener;
  /** Each text keeps its own cursor and undo history. */
  readonly #states = new WeakMap<object, EditorState>();
  readonly #label = new Compartment();
  #owner: object | undefined;

  constructor(root: ShadowRoot, listener: Listener) {
    this.#listener = listener;
    this.#view = new EditorView({ root });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** `owner` says which text this is. */
  show(owner: object, language: Language, text: string, label: string): void {
    const view = this.#view;
    if (owner !== this.#owner) {
      if (this.#owner) this.#states.set(this.#owner, view.state);
      view.setState(this.#states.get(owner) ?? this.#newState(language, text));
      this.#owner = owner;
    }
    if (text !== view.state.doc.toString()) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
    }
    if (label === view.contentDOM.getAttribute("aria-label")) return;
    const phrases = EditorState.phrases.of({
      "Control character": t("challenge-control-character"),
      "Selection deleted": t("challenge-selection-deleted"),
    });
    view.dispatch({
      effects: this.#label.reconfigure([EditorView.contentAttributes.of({ "aria-label": label }), phrases]),
    });
  }

  /** Marks a line until the next edit. With no line, it removes the mark. */
  mark(line: number | undefined): void {
    const { doc } = this.#view.state;
    const from = line === undefined ? null : doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({ effects: [setFault.of(from), ...(from === null ? [] : [EditorView.scrollIntoView(from)])] });
  }

  focus(line?: number): void {
    const { doc } = this.#view.state;
    if (line)
      this.#view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #newState(language: Language, doc: string): EditorState {
    const run = () => {
      this.#listener.run();
      return true;
    };
    const extensions = [
      GRAMMARS[language],
      indentUnit.of(INDENTS[language]),
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      fault,
      this.#label.of([]),
      EditorView.contentAttributes.of({ "aria-describedby": "keys", tabindex: "0" }),
      keymap.of([{ key: "Mod-Enter", run }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      // Someone who is only tabbing through the page passes the editor. Any other key or a click makes Tab indent.
      EditorView.domEventObservers({
        focus: ({ relatedTarget }, view) => view.setTabFocusMode(relatedTarget ? HOUR_MS : false),
        click: (_, view) => view.setTabFocusMode(false),
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote));
        if (isTyped) this.#listener.edited(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
