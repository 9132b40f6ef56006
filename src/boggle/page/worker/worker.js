// Answers the page's requests with the Python service, one at a time. A reply leaves only once its changes are stored.
import { Disk, OvertakenError, openDatabase } from "./disk.js";
import { STORE_FILE, startPython } from "./python.js";
import { Trouble } from "./trouble.js";

/** @param {WorkerNews} news */
const tell = (news) => postMessage(news);

/** @param {number} status @param {string} detail @returns {WorkerReply} */
const refusal = (status, detail) => ({ status, type: "application/json", text: JSON.stringify({ detail }) });

/** @typedef {{python: import("./python.js").Python, disk: Disk}} Parts */

/** @returns {Promise<Parts>} */
async function start() {
  const [python, database] = await Promise.all([startPython(tell), openDatabase()]);
  tell({ type: "ready", engine: python.engine });
  return { python, disk: new Disk(database, python.files, STORE_FILE) };
}

/** @param {Parts} parts @param {WorkerRequest} request @returns {Promise<WorkerReply>} */
async function answer({ python, disk }, request) {
  if (!(await disk.isCurrent())) {
    python.close();
    python.open(await disk.load());
  }
  const reply = python.answer(request);
  // A look at a game saves only the time, which is worth neither a wait for the drive nor a refusal.
  const isLook = request.method === "GET";
  try {
    await disk.save(isLook ? "relaxed" : "strict");
  } catch (error) {
    if (isLook) return reply;
    if (error instanceof OvertakenError) return answer({ python, disk }, request);
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!isFull) throw error;
    return refusal(507, "this device's storage is full; free some space");
  }
  return reply;
}

/** Python may be in any state by now, so the page ends this worker and starts another. @param {unknown} error */
function giveUp(error) {
  console.error(error);
  tell({
    type: "failed",
    reason: error instanceof Trouble ? error.message : "the game met an error, and has restarted",
  });
}

const started = start();
/** @type {Promise<unknown>} */
let lastInLine = started.catch(giveUp);

addEventListener("message", (/** @type {MessageEvent<WorkerRequest>} */ { data: request }) => {
  lastInLine = lastInLine
    .then(async () => tell({ type: "reply", id: request.id, reply: await answer(await started, request) }))
    .catch(giveUp);
});
