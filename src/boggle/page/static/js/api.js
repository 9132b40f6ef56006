// Calls to the server. Each is typed by its path.

const PATIENCE_MS = 20_000;
const JSON_BODY = { "Content-Type": "application/json" };

/** The server is down or cannot save just now, so the same call may work later. */
export class Unavailable extends Error {
  constructor(message = "the server is not answering") {
    super(message);
  }
}

/** The full address for one of the API's paths or links. They count from the page, wherever that is served.
 * @param {string} path starts with a slash */
export const addressOf = (path) => new URL(`.${path}`, document.baseURI).href;

/**
 * @template {Route<"get">} P
 * @param {P} route
 * @param {PathValues<"get", P>} [values]
 * @param {number} [patience] in milliseconds
 * @returns {Promise<ReplyFrom<"get", P>>}
 */
export const get = (route, values, patience) => call(pathFor(route, values), {}, patience);

/**
 * @template {Route<"post">} P
 * @param {P} route
 * @param {{body?: RequestTo<P>, values?: PathValues<"post", P>, keepalive?: boolean, patience?: number}} parts
 *   `keepalive` lets a small request, such as a pause, arrive even as its tab closes
 * @returns {Promise<ReplyFrom<"post", P>>}
 */
export const post = (route, { body, values, keepalive = false, patience }) =>
  call(
    pathFor(route, values),
    { method: "POST", headers: JSON_BODY, body: JSON.stringify(body ?? {}), keepalive },
    patience,
  );

/** Whether the server answers a request within that many milliseconds. @param {number} patience */
export const isServerThere = (patience) =>
  call("/api/rooms", {}, patience).then(
    () => true,
    (error) => !(error instanceof Unavailable),
  );

/** The route with its {names} filled in. @param {string} route @param {unknown} values */
function pathFor(route, values) {
  const given = /** @type {Record<string, string>} */ (values);
  return route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(given[name]));
}

/** The reply's JSON. A refusal is thrown as an Error, and a failure that may pass as Unavailable.
 * @param {string} path @param {RequestInit} init */
async function call(path, init, patience = PATIENCE_MS) {
  let response;
  let body;
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    response = await fetch(addressOf(path), { ...init, signal: waiting.signal });
    body = await response.json();
  } catch {
    throw new Unavailable();
  } finally {
    clearTimeout(timer);
  }
  if (response.status >= 500) throw new Unavailable(body.detail);
  if (!response.ok) throw new Error(body.detail);
  return body;
}
