// Loads Pyodide from bytes that are here already.
import { addressOf } from "./parts.js";
import { TOO_OLD, Trouble } from "./trouble.js";

const PAGE_BYTES = 65536;

/**
 * With a snapshot, it starts from that. Without one, it can take one.
 * @param {(options: object) => Promise<Pyodide>} load Pyodide's own function
 * @param {Contents} contents
 * @param {object} options
 * @returns {Promise<Pyodide>}
 */
export function loadPyodide(load, contents, options) {
  // Pyodide can only fetch its two files by name, and never settles if the browser refuses one.
  // So for as long as it loads, the two calls that it makes are ours.
  const usual = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  const { library, snapshot } = contents;
  const loaded = new Promise((resolve, reject) => {
    self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiated = instantiate(contents, imports);
      instantiated.catch((cause) => reject(new Trouble(TOO_OLD, { cause })));
      return instantiated;
    };
    load({ ...options, indexURL: addressOf(""), _loadSnapshot: snapshot, _makeSnapshot: !snapshot }).then(
      resolve,
      reject,
    );
  });
  return loaded.finally(() => {
    self.fetch = usual.fetch;
    WebAssembly.instantiateStreaming = usual.instantiateStreaming;
  });
}

/** Pyodide does not make room for a snapshot of a memory that has grown, so this does.
 * @param {Contents} contents @param {WebAssembly.Imports} [imports] */
async function instantiate({ interpreter, snapshot }, imports) {
  const module = interpreter instanceof ArrayBuffer ? await WebAssembly.compile(interpreter) : interpreter;
  const instance = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const shortfall = (snapshot?.byteLength ?? 0) - memory.buffer.byteLength;
  if (shortfall > 0) memory.grow(Math.ceil(shortfall / PAGE_BYTES));
  return { module, instance };
}
