// Stands in for fflate in the workbook libraries. Its own `zip` and `unzip` start a worker for a large part, which a
// strict CSP stops with no error.
import { type Unzipped, unzipSync, type Zippable, zipSync } from "fflate/browser";

export * from "fflate/browser";

export const zip = (files: Zippable, done: (error: null, bytes: Uint8Array) => void): void =>
  done(null, zipSync(files));

export const unzip = (bytes: Uint8Array, done: (error: null, files: Unzipped) => void): void =>
  done(null, unzipSync(bytes));
