// The table of points across rounds.
import { h } from "../dom.js";
import { nameOf } from "./notebook.js";

/** The leader is first. A player has the name that they had last.
 * @param {import("./notebook.js").PastRound[]} rounds @param {import("./notebook.js").Paper[]} seated those playing now */
export function totalsTable(rounds, seated) {
  const scoring = rounds.flatMap(({ players, points }) =>
    players.map((paper, place) => ({ id: paper.id, name: nameOf(paper, place) })).filter(({ id }) => id in points),
  );
  const rows = [...new Map(scoring.map(({ id, name }) => [id, name]))].map(([id, name]) => {
    const points = rounds.map((round) => round.points[id]);
    return {
      name: seated.find((paper) => paper.id === id)?.name || name,
      points,
      total: points.reduce((sum, each) => sum + (each ?? 0), 0),
    };
  });
  rows.sort((a, b) => b.total - a.total);
  const titles = ["Player", "Total", ...rounds.map((_, place) => `Round ${place + 1}`)];
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const body = rows.map(({ name, points, total }) =>
    h("tr", {}, h("td", {}, name), h("td", {}, h("b", {}, total)), ...points.map((each) => h("td", {}, each ?? "–"))),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h("section", { class: "card sideways totals-table", "aria-label": "Totals", tabindex: 0 }, table);
}
