// The search kernel, as solver/wasm_engine.py calls it. kernel/wasm/module.cpp says what each function does.

/** @typedef {(name: string, text: string, ...numbers: number[]) => string} Kernel */

/** The kernel, or null in a browser that lacks its vector instructions.
 * @param {ArrayBuffer} code @returns {Promise<Kernel | null>} */
export async function loadKernel(code) {
  if (!WebAssembly.validate(code)) return null;
  const { instance } = await WebAssembly.instantiate(code);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const functions = /** @type {Record<string, (...numbers: number[]) => number>} */ (instance.exports);
  functions._initialize();
  return (name, text, ...numbers) => {
    const input = new TextEncoder().encode(text);
    const address = functions.input(input.length); // first, since memory that grows has a new buffer
    new Uint8Array(memory.buffer).set(input, address);
    functions[name](...numbers);
    return new TextDecoder().decode(new Uint8Array(memory.buffer, functions.output(), functions.output_size()));
  };
}
