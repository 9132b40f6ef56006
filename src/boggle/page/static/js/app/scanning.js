// Reads a board from a picture on this device. Python says where to look, and a worker of its own does the looking.
import { addressOf } from "../host.js";
import { onAbort } from "../lifetime.js";
import { line } from "./line.js";

/** @type {Host["scan"]} */
export async function scanHere(file, signal) {
  const worker = new Worker(addressOf("/worker/photo.js"), { type: "module" });
  onAbort(signal, () => worker.terminate());
  try {
    const picture = /** @type {ImageBitmap} */ ((await ask(worker, file)).picture);
    const request = { width: picture.width, height: picture.height, seen: /** @type {number[][]} */ ([]) };
    for (;;) {
      const { looks, scan } = await nextStep(request);
      if (scan) return { scan, picture };
      request.seen.push(...((await ask(worker, looks)).seen ?? []));
    }
  } finally {
    worker.terminate();
  }
}

/** @param {object} request @returns {Promise<{looks: Look[], scan: Scan | null}>} */
async function nextStep(request) {
  const { status, text } = await line.ask("/api/scan/step", JSON.stringify(request));
  const reply = JSON.parse(text);
  if (status >= 400) throw new Error(reply.detail);
  return reply;
}

/** @param {Worker} worker @param {PhotoRequest} request @returns {Promise<PhotoReply>} */
function ask(worker, request) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.problem ? reject(new Error(data.problem)) : resolve(data));
    worker.onerror = () => reject(new Error("the photo reader could not be loaded; check the connection"));
    worker.postMessage(request);
  });
}
