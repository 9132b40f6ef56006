// Decodes one picture and runs the models on it, as Python directs. The page then ends it, which frees its memory.
import { fetchBuild } from "../parts.js";
import { Trouble } from "../trouble.js";
import { loadModels } from "./models.js";
import { openPicture } from "./picture.js";

/** @type {import("./picture.js").Grey} */
let grey;
const build = fetchBuild().then(({ photo }) => photo);
const models = build.then(loadModels);
models.catch(() => {}); // whoever awaits it reports a failure

/** @param {PhotoRequest} request @returns {Promise<PhotoReply>} */
async function answer(request) {
  if (request instanceof Blob) {
    const opened = await openPicture(request, await build);
    grey = opened.grey;
    return { picture: opened.picture };
  }
  const run = await models;
  const outputs = [];
  for (const input of request) outputs.push(await run(input, grey));
  return { outputs };
}

/** @param {unknown} error @returns {PhotoReply} */
function refusal(error) {
  if (error instanceof Trouble) return { problem: error.message };
  console.error(error);
  return { problem: "this device could not read the picture; it may be short of memory" };
}

addEventListener("message", async (/** @type {MessageEvent<PhotoRequest>} */ { data }) =>
  postMessage(await answer(data).catch(refusal)),
);
