// Opening a file: by button or by dropping it, with a choice of sheet or of encoding.

import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { attempt } from "../../api/attempt.js";
import { messageOf, PuzzleError, questionOf, refusal } from "../../api/error.js";
import { limits } from "../../api/limits.js";
import { addEnglish, msg, t } from "../../api/messages.js";
import { toText } from "../../api/setting-text.js";
import { wasm } from "../../api/wasm.js";
import catalogue from "../../locales/en/files.ftl";
import { button, select } from "../shared/widgets.js";
import type { BusySign } from "./busy.js";
import { type Sheet, sheetsIn } from "./workbook.js";

addEnglish(catalogue);

const ENCODINGS =
  "UTF-8 UTF-16LE windows-1252 macintosh windows-1250 windows-1257 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1258 windows-874 GBK Big5 Shift_JIS EUC-KR";

const DROP = msg("files-drop");

export interface FileHost {
  element: ReactiveElement & { encoding: string | undefined };
  sign: BusySign;
  /** Whether the user may change the input. */
  accepts(): boolean;
  /** Makes the text the roster. With an error that is not `isShown`, it keeps the present one and gives the error. */
  take(text: string, isShown: (error: PuzzleError) => boolean): PuzzleError | undefined;
  /** There is something new to show about the file. */
  opened(error: PuzzleError | undefined): void;
}

interface OpenFile {
  name: string;
  bytes: Uint8Array;
  sheets?: Sheet[];
  sheet?: Sheet;
  /** As chosen, or as detected if it is a national one. */
  encoding?: string;
  text?: string;
  error?: PuzzleError;
}

/** A question, or a fault in a table, is settled best with the table in view. */
const isShown = (error: PuzzleError): boolean =>
  error.code === "ambiguous" || Boolean(questionOf(error)?.preview?.heading);

export class Files {
  readonly #host: FileHost;
  readonly #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  /** The last file, until the roster is changed in another way. */
  #file: OpenFile | undefined;

  constructor(host: FileHost) {
    this.#host = host;
    this.#picker.addEventListener("change", () => {
      void this.#open(this.#picker.files?.[0]);
      // So that the same file can be chosen again once it is fixed.
      this.#picker.value = "";
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      host.element.addEventListener(type, (event) => {
        if (!host.accepts() || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        host.sign.show(type === "dragover" ? DROP : undefined);
        if (type === "drop") void this.#open(event.dataTransfer.files[0]);
      });
    }
  }

  get button(): TemplateResult {
    return html`${button(t("files-open"), () => this.#picker.click())}${this.#picker}`;
  }

  /** Why the file was refused, and the other ways to open it. */
  get template(): unknown {
    const file = this.#file;
    if (!file) return nothing;
    const { name, sheets = [], text, error } = file;
    const anyway = () => this.#take(file, () => true);
    return html`${error ? html`<p class="error" part="error" role="alert">${t("files-not-opened", { name, why: questionOf(error)?.cause ?? messageOf(error) })}</p>` : nothing}
      ${error?.line ? button(t("files-open-anyway"), anyway) : nothing}
      ${sheets.length > 1 ? this.#sheetChoice(file, sheets) : nothing}
      ${!file.sheets && (file.encoding || /[^ -~\s]/.test(text ?? "") || file.bytes.subarray(0, 4).includes(0)) ? this.#encodingChoice(file) : nothing}`;
  }

  forget(): void {
    this.#file = undefined;
  }

  #sheetChoice(file: OpenFile, sheets: Sheet[]): TemplateResult {
    const choose = (sheet: Sheet) =>
      void this.#host.sign.during(
        msg("files-reading", { name: sheet.name }),
        () => sheet,
        () => this.#takeSheet(file, sheet),
      );
    return html`<div class="stack sheets" role="group" aria-labelledby="sheets">
      <p id="sheets" class=${file.sheet ? "quiet" : "hint"} role="status">${t("files-which-sheet", { name: file.name })}</p>
      <div class="row">
        ${sheets.map((sheet) => button(t("files-sheet", { name: sheet.name, rows: sheet.rows, filtered: String(sheet.isFiltered) }), () => choose(sheet), { pressed: sheet === file.sheet }))}
      </div>
    </div>`;
  }

  #encodingChoice(file: OpenFile): TemplateResult {
    const chosen = file.encoding ?? "";
    const labels = [...new Set([...ENCODINGS.split(" "), chosen])].filter(Boolean);
    const choices = [
      ["", t("trips-detect")] as const,
      ...labels.map((label) => [label, t("files-encoding-name", { label })] as const),
    ];
    return select(t("files-encoding"), choices, chosen, (label) => this.#decode(file, label || undefined));
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    const { name, size } = file;
    const load = async (): Promise<OpenFile> => {
      try {
        if (size > limits.textBytes)
          throw refusal("too-large", msg("files-too-large", { megabytes: limits.textBytes >> 20 }));
        const bytes = new Uint8Array(await file.arrayBuffer());
        const sheets = await sheetsIn(bytes);
        if (sheets?.length === 0) throw refusal("invalid", msg("files-empty"));
        return { name, bytes, ...(sheets && { sheets }) };
      } catch (error) {
        if (!(error instanceof PuzzleError || error instanceof DOMException)) throw error;
        return {
          name,
          bytes: new Uint8Array(),
          error: error instanceof PuzzleError ? error : refusal("invalid", msg("files-unreadable")),
        };
      }
    };
    await this.#host.sign.during(msg("files-reading", { name }), load, (opened) => {
      const [only, ...more] = opened.sheets ?? [];
      if (opened.error || more.length > 0) this.#show(opened);
      else if (only) this.#takeSheet(opened, only);
      else this.#decode(opened, toText(this.#host.element.encoding) ?? undefined);
    });
  }

  #decode({ name, bytes }: OpenFile, label: string | undefined): void {
    const decoded = attempt(() => wasm().decodeFile(bytes, label));
    const encoding = label ?? (decoded instanceof PuzzleError ? null : decoded[1]);
    const file = { name, bytes, ...(encoding && { encoding }) };
    if (decoded instanceof PuzzleError) this.#show({ ...file, error: decoded });
    else if (decoded[0].trim() === "") this.#show({ ...file, error: refusal("invalid", msg("files-empty")) });
    else this.#take({ ...file, text: decoded[0] });
  }

  #takeSheet(file: OpenFile, sheet: Sheet): void {
    if (sheet.error) this.#show({ ...file, error: sheet.error });
    else this.#take({ ...file, sheet, text: sheet.text });
  }

  #take({ error: _, ...file }: OpenFile, shown = isShown): void {
    const error = this.#host.take(file.text ?? "", shown);
    this.#show({ ...file, ...(error && { error }) });
  }

  #show(file: OpenFile): void {
    this.#file = file;
    this.#host.opened(file.error);
  }
}
