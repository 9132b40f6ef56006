// What the player keeps missing, their habits and progress, and the way into a drill.
import { get } from "../api.js";
import { chart } from "../chart.js";
import { button, ProblemLine } from "../controls.js";
import { card, h, plainTable } from "../dom.js";
import { sendLeftovers } from "../game/line.js";
import { startGame } from "../settings.js";
import { clockText, momentText, plural } from "../text.js";

/** @type {Record<Schemas["ProgressView"]["trend"], string>} */
const TRENDS = {
  up: "That rise is more than luck is likely to give.",
  down: "That fall is more than luck is likely to give.",
  level: "Luck alone could make that difference.",
  unknown: "After 10 such games, the coach can compare.",
};

const soft = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
const percent = (/** @type {number} */ share) => Math.round(100 * share);

/** @param {Stage} stage */
export async function coachPage(stage) {
  await sendLeftovers();
  const report = await get("/api/coach");
  const page = (/** @type {Child[]} */ ...parts) =>
    stage.show(h("div", { class: "page stack coach" }, h("h1", {}, "Your coach"), ...parts));
  if (!report.games) {
    const play = h("a", { href: "#/" }, "Play one now.");
    return page(h("p", {}, "The coach learns from the games that you finish on your own. ", play));
  }
  page(
    soft(`From your last ${plural(report.games, "game")}. Rare words are not held against you.`),
    drillCard(report.drills, stage.signal),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, habitsCard(report), report.progress && progressCard(report.progress)),
      missesCard(report),
    ),
  );
}

/** @param {Schemas["DrillsView"]} drills @param {AbortSignal} signal */
function drillCard({ due, new: fresh, resting, next_due }, signal) {
  const problem = new ProblemLine();
  const start = () => problem.attempt(() => startGame({ mode: "drill" }, signal));
  const counts = [
    due > 0 && `${plural(due, "word")} due again.`,
    fresh > 0 && "New words come from those that cost you most.",
    next_due && `${plural(resting, "word")} resting; the next is due ${momentText(next_due)}.`,
  ];
  const isReady = due + fresh > 0;
  return card(
    "Drill",
    h("p", {}, isReady ? "One minute, on a board that hides up to five of your words." : "No word is due now."),
    soft(counts.filter(Boolean).join(" ")),
    isReady && button("Start a drill", start, "primary"),
    problem.element,
  );
}

/** @param {Coaching} report */
function habitsCard({ habits, games_needed }) {
  const none = games_needed
    ? `It takes ${plural(games_needed, "more game")} before a habit can be told from chance.`
    : "Nothing stands out from chance: no ending, direction or part of the board, and no fading pace.";
  return card("Habits", ...habits.map(habitPart), !habits.length && h("p", {}, none));
}

/** @param {Schemas["Habit"]} habit */
function habitPart({ title, evidence, advice, examples }) {
  const chips = h("ul", { class: "chips" }, ...examples.map((example) => h("li", { class: "chip" }, example)));
  return h(
    "div",
    { class: "habit" },
    h("h3", {}, title),
    h("p", {}, evidence),
    examples.length > 0 && chips,
    soft(advice),
  );
}

/** @param {Coaching} report */
function missesCard({ words, families }) {
  const rows = words.map(({ word, missed, found, points_lost, chance }) => [
    h("b", {}, word),
    `${missed} of ${missed + found}`,
    points_lost.toLocaleString("en"),
    chance < 0.005 ? "< 1%" : `${percent(chance)}%`,
  ]);
  return card(
    "What you keep missing",
    words.length
      ? plainTable(["Word", "Missed", "Points lost", "On boards"], rows)
      : h("p", {}, "No word has got past you twice."),
    words.length > 0 && soft("They are ranked by the points lost, times the share of rolled boards that have them."),
    families.length > 0 && h("h3", {}, "Families"),
    ...families.map(familyPart),
  );
}

/** @param {Schemas["FamilyView"]} family */
function familyPart({ stem, members }) {
  const name = stem ? `${stem.toUpperCase()} and its endings` : "Anagrams";
  const lost = members.reduce((sum, { points_lost }) => sum + points_lost, 0);
  const chips = members.map(({ word, missed }) =>
    h("li", { class: "chip" }, word, h("small", {}, h("span", { class: "unseen" }, ", missed "), `×${missed}`)),
  );
  return h(
    "div",
    { class: "word-group" },
    soft(`${name}: ${plural(lost, "point")} lost`),
    h("ul", { class: "chips" }, ...chips),
  );
}

/** @param {Schemas["ProgressView"]} progress */
function progressCard({ rules_title, size, time_limit, shares, stretch, latest, before, trend }) {
  const earlier = before === null ? "" : `, and ${percent(before)}% in the ${stretch} before`;
  const terms = `${rules_title}, ${size}, ${time_limit ? clockText(time_limit) : "no clock"}`;
  return card(
    "Progress",
    h("p", {}, `You found ${percent(latest)}% of what was there in your last ${plural(stretch, "game")}${earlier}.`),
    chart(shares.map(percent)),
    soft(`${TRENDS[trend]} Only games like most of yours are compared: ${terms}.`),
  );
}
