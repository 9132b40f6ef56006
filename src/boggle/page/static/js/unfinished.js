// The games and rooms that a player can go back to.
import { h } from "./dom.js";
import { clockText, gameTitle, momentText, plural } from "./text.js";

/** A list of links. @param {OpenGames["unfinished"]} games */
export function unfinishedList(games) {
  const items = games.map((game) => {
    const { word_count, words_left, remaining } = game;
    const facts = [
      plural(word_count, "word"),
      words_left !== null && `${words_left} to find`,
      remaining !== null && `${clockText(remaining)} left`,
    ];
    const link = h(
      "a",
      { href: `#/game/${game.id}` },
      `${gameTitle(game, game.rules_title)}, ${momentText(game.started)}`,
    );
    return h("li", {}, link, " ", h("span", { class: "soft" }, facts.filter(Boolean).join(", ")));
  });
  return h("ul", { class: "unfinished" }, ...items);
}

const MOST_ROOMS = 3;

/** A link to each of the latest rooms in which the player has a seat. @param {{code: string}[]} rooms */
export const roomLinks = (rooms) =>
  rooms.length > 0 &&
  h(
    "div",
    { class: "row even" },
    ...rooms
      .slice(0, MOST_ROOMS)
      .map(({ code }) => h("a", { class: "button", href: `#/room/${code}` }, `Back to room ${code}`)),
  );
