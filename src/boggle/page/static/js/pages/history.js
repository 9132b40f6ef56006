// This browser's games.
import { get } from "../api.js";
import { chart } from "../chart.js";
import { card, h, notesList, plainTable } from "../dom.js";
import { rulesNamed } from "../editions.js";
import { chipContent } from "../explorer.js";
import { sendLeftovers } from "../game/line.js";
import { addressOf } from "../host.js";
import { profilePanel } from "../profile.js";
import { NO_OPPONENT } from "../settings.js";
import { gameTitle, momentText, plural } from "../text.js";
import { unfinishedList } from "../unfinished.js";

const CHARTED_GAMES = 60;
const LISTED_GAMES = 200;

/** Scores depend on the board and the rules, so progress is the share of everyday words found. @param {PastGame} game */
const percent = (game) => Math.round((100 * game.common_found) / (game.common_total || 1));

/** @param {PastGame} game */
const hasRival = (game) => game.opponent !== NO_OPPONENT;

/** @param {Stage} stage @param {string} [_] @param {Schemas["Imported"]} [imported] what an import has just added */
export async function historyPage(stage, _, imported) {
  const options = await get("/api/options");
  await sendLeftovers();
  const [{ games, played, won, records, best_words, unreadable }, { unfinished }] = await Promise.all([
    get("/api/history"),
    get("/api/games"),
  ]);
  const open = unfinished.length > 0 && card("Unfinished", unfinishedList(unfinished));
  const damage = unreadable ? [`left out ${plural(unreadable, "game")} that cannot be read, because of damage`] : [];
  const profile = card(
    "Your profile",
    profilePanel((news) => historyPage(stage, "", news), imported),
  );
  /** @param {Child[]} parts */
  function page(...parts) {
    stage.show(
      h("div", { class: "page stack" }, h("h1", {}, "Your games"), notesList(damage), open, ...parts, profile),
    );
    if (imported) profile.scrollIntoView();
  }
  if (!games.length)
    return page(h("p", {}, "Finished games will appear here. ", h("a", { href: "#/" }, "Play one now.")));

  const figure = (/** @type {string | number} */ value, /** @type {string} */ name) =>
    h("p", { class: "card soft" }, h("b", {}, value), name);
  const download = (/** @type {string} */ kind, /** @type {Route<"get">} */ route) =>
    h(
      "a",
      { class: "button", href: addressOf(route), download: `boggle-history.${kind.toLowerCase()}` },
      `Export ${kind}`,
    );
  const firstTries = games.filter((game) => !game.replay && !game.mode);
  const cleared = games.filter(
    (game) => game.mode === "find-all" && !game.replay && game.common_found === game.common_total,
  );
  page(
    h("a", { class: "button primary", href: "#/coach" }, "Ask the coach what you keep missing"),
    h(
      "div",
      { class: "figures" },
      figure(played, "played"),
      figure(won, "won"),
      cleared.length > 0 && figure(cleared.length, "found in full"),
    ),
    records.length > 0 && card("Records", h("ul", { class: "records" }, ...records.map(recordItem))),
    firstTries.length > 0 &&
      card("Share of everyday words found", chart(firstTries.slice(0, CHARTED_GAMES).reverse().map(percent))),
    card(
      "Best words",
      h("ul", { class: "chips" }, ...best_words.map((word) => h("li", { class: "chip" }, ...chipContent(word)))),
    ),
    card(
      games.length > LISTED_GAMES ? `The last ${LISTED_GAMES} games` : "Past games",
      table(games.slice(0, LISTED_GAMES), options),
    ),
    h("div", { class: "row" }, download("JSON", "/api/history"), download("CSV", "/api/history.csv")),
  );
}

/** @param {Schemas["PersonalBest"]} record */
function recordItem({ terms, games, best_score, best_share }) {
  const bests = `Best score ${best_score}, best share ${Math.round(100 * best_share)}%`;
  return h("li", {}, h("b", {}, bests), h("span", { class: "soft" }, `${terms} · ${plural(games, "game")}`));
}

/** @param {PastGame[]} games @param {Options} options */
function table(games, options) {
  const rows = games.map((game) => {
    const review = h("a", { href: `#/game/${game.id}` }, momentText(game.started));
    const rules = gameTitle(game, rulesNamed(options, game.rules)?.title ?? game.rules);
    return [
      review,
      game.score,
      hasRival(game) ? game.computer_score : "–",
      `${percent(game)}%`,
      game.replay ? `${rules} (replay)` : rules,
      game.friend ?? game.opponent,
    ];
  });
  return plainTable(["Played", "You", "Them", "Everyday words", "Rules", "Opponent"], rows);
}
