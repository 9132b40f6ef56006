// Downloads the large files. They are stored compressed, since a file host may not compress them.
import { Trouble } from "./trouble.js";

const NO_DOWNLOAD = "the app could not be downloaded; check the connection";

/** @param {string} file from the site's root */
export const addressOf = (file) => new URL(`../${file}`, location.href).href;

/** What the download gives, with any failure put in the player's terms. @template Result @param {Promise<Result>} download */
export const downloaded = (download) =>
  download.catch((cause) => {
    throw new Trouble(NO_DOWNLOAD, { cause });
  });

/** @returns {Promise<Build>} */
export const fetchBuild = () =>
  downloaded(fetch(addressOf("build.json"), { cache: "no-cache" }).then((response) => response.json()));

/** @param {Part} part */
export const fetchPart = (part) => downloaded(fetchAndUnpack(part, () => {}));

/** @param {Build} build @param {(bytes: number, total: number) => void} onProgress @returns {Promise<Contents>} */
export async function fetchParts({ parts }, onProgress) {
  const total = Object.values(parts).reduce((sum, part) => sum + part.bytes, 0);
  let bytes = 0;
  const count = (/** @type {number} */ more) => {
    bytes += more;
    onProgress(bytes, total);
  };
  const fetched = Object.entries(parts).map(async ([name, part]) => [name, await fetchAndUnpack(part, count)]);
  return Object.fromEntries(await downloaded(Promise.all(fetched)));
}

/** @param {Part} part @param {(bytes: number) => void} onProgress is given the size of each piece */
async function fetchAndUnpack(part, onProgress) {
  const first = await fetch(addressOf(part.file));
  // The browser may remember a refusal from a moment when the site was half uploaded.
  const { ok, status, body } = first.ok ? first : await fetch(addressOf(part.file), { cache: "reload" });
  if (!ok || !body) throw new Error(`${part.file} has the status ${status}`);
  const counter = new TransformStream({
    transform(piece, output) {
      onProgress(piece.length);
      output.enqueue(piece);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
