// Wording that every page shares.

/** A message, or an error's, with a capital and a full stop. @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  const stop = text.endsWith("...") ? "" : ".";
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${stop}`;
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The date and time, as this browser's user writes them. @param {string} moment in ISO form */
export const momentText = (moment) =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What to call a game in a list. @param {{daily: string | null, mode_title: string | null}} game @param {string} rules */
export function gameTitle({ daily, mode_title }, rules) {
  if (!mode_title) return daily ? "Daily board" : rules;
  return daily ? `${mode_title}, daily` : mode_title;
}

/** @param {string} text */
export const splitWords = (text) => text.split(/[\s,;]+/).filter(Boolean);
