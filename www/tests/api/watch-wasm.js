// Import this before the package, to see how large its wasm instance grows.
const { Instance } = WebAssembly;
let parts;

WebAssembly.Instance = class extends Instance {
  constructor(...given) {
    super(...given);
    parts = Object.values(this.exports);
  }
};

/** The memory never shrinks, so this is its peak. */
export const wasmBytes = () => parts.find((part) => part instanceof WebAssembly.Memory).buffer.byteLength;

/** The room for JavaScript values that the wasm holds on to. */
export const wasmSlots = () => parts.find((part) => part instanceof WebAssembly.Table).length;
