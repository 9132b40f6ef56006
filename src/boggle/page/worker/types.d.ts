// The workers' own types, and the parts of Pyodide and of Emscripten's files in memory that they use.

/** The build's parts, unpacked, and perhaps a snapshot of Python's memory. */
type Contents = {
  interpreter: ArrayBuffer | WebAssembly.Module;
  library: ArrayBuffer;
  python: ArrayBuffer;
  kernel?: ArrayBuffer;
  snapshot?: ArrayBuffer;
};

/** The page's text, and each other file's digest by its path. `boggle site` sets it at the top of the service worker. */
declare const SITE: { page: string; digests: Record<string, string> };

type FileOperations = {
  write: (stream: unknown, buffer: Uint8Array, offset: number, length: number, position: number) => number;
};
type MemoryFiles = {
  writeFile: (path: string, bytes: Uint8Array, options: { canOwn: boolean }) => void;
  mkdirTree: (path: string) => void;
  lookupPath: (path: string) => { node: { contents: Uint8Array; usedBytes: number; stream_ops: FileOperations } };
  filesystems: { MEMFS: { ops_table: { file: { stream: FileOperations } } } };
};

/** boggle.web.worker.app.App */
type PythonApp = {
  open: (idle: number) => string;
  close: () => void;
  answer: (method: string, path: string, body: string) => Iterable<string | number> & { destroy: () => void };
};
type Pyodide = {
  FS: MemoryFiles;
  globals: { get: (name: string) => unknown };
  runPython: (code: string) => unknown;
  makeMemorySnapshot: () => Uint8Array<ArrayBuffer>;
};
