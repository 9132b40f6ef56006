// Reads a board from a picture on this device. Python chooses the models' inputs, and a worker of its own runs them.
import { addressOf } from "../host.js";
import { onAbort } from "../lifetime.js";
import { line } from "./line.js";

/** @type {Host["scan"]} */
export async function scanHere(file, signal) {
  const worker = new Worker(addressOf("/worker/photo.js"), { type: "module" });
  onAbort(signal, () => worker.terminate());
  try {
    const picture = /** @type {ImageBitmap} */ ((await ask(worker, file)).picture);
    const request = { width: picture.width, height: picture.height, outputs: /** @type {number[][]} */ ([]) };
    for (;;) {
      const { inputs, scan } = await nextStep(request);
      if (scan) return { scan, picture };
      request.outputs.push(...((await ask(worker, inputs)).outputs ?? []));
    }
  } finally {
    worker.terminate();
  }
}

/** @param {object} request @returns {Promise<{inputs: ModelInput[], scan: Scan | null}>} */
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
