// What passes between the app's page and its two workers.

/** One of the large files that the worker downloads. Its name changes with its contents. */
type Part = { file: string; bytes: number };
/** What `boggle site` built. `files` has each Python file's path and size, in the order that they have in `python`. */
type Build = {
  id: string;
  /** Pyodide's own description of itself. */
  about: object;
  loader: string;
  runtime: string;
  parts: { interpreter: Part; library: Part; python: Part; kernel?: Part };
  files: [path: string, bytes: number][];
};

type WorkerRequest = { id: number; method: string; path: string; body: string };
type WorkerReply = { status: number; type: string; text: string };
type WorkerNews =
  | { type: "reply"; id: number; reply: WorkerReply }
  | { type: "downloading"; bytes: number; total: number }
  | { type: "preparing" }
  | { type: "ready"; engine: "wasm" | "python" }
  | { type: "failed"; reason: string };
