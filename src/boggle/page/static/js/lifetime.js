// Listeners and timers that end when a signal fires. A 2022 TV has neither `AbortSignal.any` nor a listener's `signal`.

/** @param {AbortSignal} signal @param {() => void} action runs at once if the signal has fired */
export function onAbort(signal, action) {
  if (signal.aborted) action();
  else signal.addEventListener("abort", action);
}

/** A lifetime that can be ended by itself, and also ends with its parent. @param {AbortSignal} parent */
export function lifeWithin(parent) {
  const life = new AbortController();
  onAbort(parent, () => life.abort());
  return life;
}

/**
 * @template {keyof AnyEventMap} K
 * @param {EventTarget} target
 * @param {K} type
 * @param {(event: AnyEventMap[K]) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function listen(target, type, listener, signal) {
  const untyped = /** @type {EventListener} */ (listener);
  target.addEventListener(type, untyped);
  if (signal) onAbort(signal, () => target.removeEventListener(type, untyped));
}

/** @param {number} ms @param {() => unknown} action @param {AbortSignal} signal */
export function every(ms, action, signal) {
  const timer = setInterval(action, ms);
  onAbort(signal, () => clearInterval(timer));
}

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
