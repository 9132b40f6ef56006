// Letters to tap, which spare a phone its own keyboard.
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @param {string} name for a screen reader @param {{value: string, label: string, spoken?: string}[]} keys
 * @param {(value: string) => void} onKey */
export function keypad(name, keys, onKey) {
  const buttons = keys.map(({ value, label, spoken }) => {
    const key = button(label, () => onKey(value), "repeatable", spoken);
    key.value = value;
    return key;
  });
  return h("div", { class: "keypad", role: "group", "aria-label": name }, ...buttons);
}
