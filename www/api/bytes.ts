/** The wasm travels inside a module, as bundlers and `file:` pages lose or refuse a file beside the script. */
export async function loadBytes(): Promise<ArrayBuffer> {
  const { gzipBase64 } = await import("../generated/packed.js");
  const text = atob(gzipBase64);
  const gzip = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzip[at] = text.charCodeAt(at);
  return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
