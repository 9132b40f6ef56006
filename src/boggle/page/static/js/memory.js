// What this browser keeps between visits.

/** Whether the text could be kept. It cannot if the browser's storage is full.
 * @param {string} key @param {string} text @param {Storage} [storage] */
export function remember(key, text, storage = localStorage) {
  try {
    storage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys that start with the prefix. @param {string} prefix */
export const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** Ninety-six random bits as text. A page that is served over plain HTTP has no `crypto.randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
