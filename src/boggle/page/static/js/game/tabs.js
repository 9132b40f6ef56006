// Knows when the last tab that shows a game goes out of sight, which is when its clock should stop.
import { every, listen, onAbort } from "../lifetime.js";
import { keysUnder, newId, remember } from "../memory.js";

// A tab that is in sight keeps writing the time under its own key.
const PREFIX = "boggle.inSight.";
const BEAT_MS = 1000;
const STALE_MS = 2500;

/** @param {string} gameId @param {{onUnseen: () => void, signal: AbortSignal}} hooks */
export function watchTabs(gameId, { onUnseen, signal }) {
  const gamePrefix = `${PREFIX}${gameId}.`;
  const ownKey = gamePrefix + newId();

  function beat() {
    if (!document.hidden) remember(ownKey, String(Date.now()));
  }

  function leave() {
    localStorage.removeItem(ownKey);
    for (const key of keysUnder(PREFIX))
      if (Date.now() - Number(localStorage.getItem(key)) > STALE_MS) localStorage.removeItem(key);
    if (!keysUnder(gamePrefix).length) onUnseen();
  }

  beat();
  every(BEAT_MS, beat, signal);
  listen(document, "visibilitychange", () => (document.hidden ? leave() : beat()), signal);
  onAbort(signal, leave);
}
