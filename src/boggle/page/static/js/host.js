// What carries the page's requests to the service. It is a server, unless the app puts its worker in its place.

const TIMEOUT_MS = 20_000;
const JSON_BODY = { "Content-Type": "application/json" };

/** The host is down or cannot save just now, so the same call may work later. */
export class Unavailable extends Error {
  constructor(message = host.silence) {
    super(message);
  }
}

/** The full address for one of the API's paths or links. They count from the page, wherever that is served.
 * @param {string} path starts with a slash */
export const addressOf = (path) => new URL(`.${path}`, document.baseURI).href;

/** @type {Host} */
export const host = {
  carry: overHttp,
  scan: scanOnServer,
  silence: "the server is not answering",
  fateOfWords: "sent",
  hasRooms: true,
  printsBooks: true,
  isStarting: false,
  homeNotes: () => null,
};

/** @type {Host["carry"]} */
async function overHttp(path, { body, keepalive, timeout = TIMEOUT_MS }) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), timeout);
  const posting = body === undefined ? {} : { method: "POST", headers: JSON_BODY, body, keepalive };
  try {
    const response = await fetch(addressOf(path), { ...posting, signal: waiting.signal });
    return { status: response.status, json: await response.json() };
  } catch {
    throw new Unavailable();
  } finally {
    clearTimeout(timer);
  }
}

/** @type {Host["scan"]} */
async function scanOnServer(file, signal) {
  let response;
  let reply;
  try {
    response = await fetch(addressOf("/api/scan"), { method: "POST", body: file, signal });
    reply = await response.json();
  } catch {
    throw new Unavailable();
  }
  if (!response.ok) throw new Error(reply.detail);
  const jpeg = Uint8Array.from(atob(reply.preview), (character) => character.charCodeAt(0));
  return { scan: reply, picture: await createImageBitmap(new Blob([jpeg])) };
}
