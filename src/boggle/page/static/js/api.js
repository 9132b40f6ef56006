// Calls to the service. Each is typed by its path.
import { host, Unavailable } from "./host.js";

/**
 * @template {Route<"get">} P
 * @param {P} route
 * @param {PathValues<"get", P>} [values]
 * @param {number} [timeout] in milliseconds
 * @returns {Promise<ReplyFrom<"get", P>>}
 */
export const get = (route, values, timeout) => call(pathFor(route, values), { timeout });

/**
 * @template {Route<"post">} P
 * @param {P} route
 * @param {{body?: RequestTo<P>, values?: PathValues<"post", P>, keepalive?: boolean, timeout?: number}} parts
 *   `keepalive` lets a small request, such as a pause, arrive even as its tab closes
 * @returns {Promise<ReplyFrom<"post", P>>}
 */
export const post = (route, { body, values, keepalive = false, timeout }) =>
  call(pathFor(route, values), { body: JSON.stringify(body ?? {}), keepalive, timeout });

/** Whether the server answers a request within that many milliseconds. @param {number} timeout */
export const isServerThere = (timeout) =>
  call("/api/rooms", { timeout }).then(
    () => true,
    (error) => !(error instanceof Unavailable),
  );

/** The route with its {names} filled in. @param {string} route @param {unknown} values */
function pathFor(route, values) {
  const given = /** @type {Record<string, string>} */ (values);
  return route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(given[name]));
}

/** The reply's JSON. A refusal is thrown as an Error, and a failure that may pass as Unavailable.
 * @param {string} path @param {Carrying} how */
async function call(path, how) {
  const { status, json } = await host.carry(path, how);
  if (status >= 500) throw new Unavailable(json.detail);
  if (status >= 400) throw new Error(json.detail);
  return json;
}
