// Starts Python with boggle.web.worker in it.
import { loadKernel } from "./kernel.js";
import { addressOf, downloaded, fetchBuild, fetchParts } from "./parts.js";
import { loadPyodide } from "./pyodide.js";
import { keepForNextStart, keptFromLastStart } from "./quick-start.js";
import { TOO_OLD, Trouble } from "./trouble.js";

const CODE_FOLDER = "/app";
const STORE_FOLDER = "/games";
export const STORE_FILE = `${STORE_FOLDER}/boggle.sqlite3`;

export class Python {
  #app;

  /** @param {Pyodide} pyodide @param {import("./kernel.js").Kernel | null} kernel */
  constructor(pyodide, kernel) {
    this.files = pyodide.FS;
    this.#app = /** @type {PythonApp} */ (pyodide.globals.get("app"));
    const chooseEngine = /** @type {(kernel: unknown) => "wasm" | "python"} */ (pyodide.globals.get("choose_engine"));
    this.engine = chooseEngine(kernel ?? undefined);
  }

  /** @param {number} idle the seconds that clocks have run since the store was written */
  open(idle) {
    const problem = this.#app.open(idle);
    if (problem) throw new Trouble(problem);
  }

  close() {
    this.#app.close();
  }

  /** @param {WorkerRequest} request @returns {WorkerReply} */
  answer({ method, path, body }) {
    const reply = this.#app.answer(method, path, body);
    const [status, type, text] = reply;
    reply.destroy();
    return { status: Number(status), type: String(type), text: String(text) };
  }
}

/** @param {(news: WorkerNews) => void} tell */
export async function startPython(tell) {
  if (!("DecompressionStream" in self)) throw new Trouble(TOO_OLD);
  const build = await fetchBuild();
  const scripts = downloaded(Promise.all([import(addressOf(build.loader)), import(addressOf(build.runtime))]));
  scripts.catch(() => {}); // whoever awaits it reports a failure

  /** @param {Contents} contents */
  async function load(contents) {
    const [loader, runtime] = await scripts;
    return loadPyodide(loader.loadPyodide, contents, {
      createPyodideModule: runtime.default,
      lockFileContents: { info: build.about, packages: {} },
      env: { PYTHONPATH: CODE_FOLDER },
      fsInit: (/** @type {MemoryFiles} */ memory) => writeFiles(memory, build.files, contents.python),
    });
  }

  const kept = await keptFromLastStart(build);
  try {
    if (kept) return await withKernel(await load(kept), kept);
  } catch (error) {
    console.warn("Starting afresh, because what was kept did not work:", error);
  }
  const contents = await fetchParts(build, (bytes, total) => tell({ type: "downloading", bytes, total }));
  tell({ type: "preparing" });
  const pyodide = await load(contents);
  pyodide.runPython("from boggle.web.worker.start import choose_engine, ready_app");
  pyodide.runPython(`app = ready_app("${STORE_FOLDER}")`);
  contents.snapshot = pyodide.makeMemorySnapshot().buffer;
  await keepForNextStart(build, contents);
  return withKernel(pyodide, contents);
}

/** @param {Pyodide} pyodide @param {Contents} contents */
async function withKernel(pyodide, { kernel, snapshot, interpreter }) {
  // Pyodide holds on to these. Moving their bytes away frees tens of megabytes.
  for (const bytes of [snapshot, interpreter])
    if (bytes instanceof ArrayBuffer) structuredClone(bytes, { transfer: [bytes] });
  return new Python(pyodide, kernel ? await loadKernel(kernel) : null);
}

/** A snapshot holds no files, so these are written at every start.
 * @param {MemoryFiles} memory @param {Build["files"]} files @param {ArrayBuffer} contents */
function writeFiles(memory, files, contents) {
  let start = 0;
  for (const [name, size] of files) {
    const path = `${CODE_FOLDER}/${name}`;
    memory.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    memory.writeFile(path, new Uint8Array(contents, start, size), { canOwn: true });
    start += size;
  }
  memory.mkdirTree(STORE_FOLDER);
}
