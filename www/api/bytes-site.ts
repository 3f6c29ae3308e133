import url from "../generated/triptych.wasm?url";
import { t } from "./messages.js";

/** Stands in for bytes.ts in the static site. It does not stream, so that any MIME type will do. */
export async function loadBytes(): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(t("fetch-failed", { url, status: response.status }));
  return response.arrayBuffer();
}
