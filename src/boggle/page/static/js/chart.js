// A line of percentages, one for each game.
import { svg } from "./dom.js";
import { plural } from "./text.js";

/** @param {number[]} shares the oldest first */
export function chart(shares) {
  const top = Math.max(10, Math.ceil(Math.max(...shares) / 10) * 10);
  const x = (/** @type {number} */ n) => `${12 + (86 * n) / Math.max(1, shares.length - 1)}%`;
  const y = (/** @type {number} */ share) => `${95 - (88 * share) / top}%`;
  const rules = [0, top / 2, top].flatMap((share) => [
    svg("line", { x1: "10%", x2: "100%", y1: y(share), y2: y(share) }),
    svg("text", { x: "9%", y: y(share), dy: "0.35em", "text-anchor": "end" }, `${share}%`),
  ]);
  const trend = shares
    .slice(1)
    .map((share, n) => svg("line", { class: "trend", x1: x(n), y1: y(shares[n]), x2: x(n + 1), y2: y(share) }));
  const dots = shares.map((share, n) => svg("circle", { cx: x(n), cy: y(share), r: 4 }, svg("title", {}, `${share}%`)));
  const label = `The last ${plural(shares.length, "game")}, from ${shares[0]}% to ${shares[shares.length - 1]}%`;
  return svg("svg", { class: "chart", role: "img", "aria-label": label }, ...rules, ...trend, ...dots);
}
