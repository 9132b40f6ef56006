// A round's results on a TV, which nobody can scroll or click. The totals stay, and the words page by themselves.
import { h, replace } from "../dom.js";
import { every } from "../lifetime.js";
import { redrawOn } from "./panels.js";
import { headline, notices, resultsKey, roundResults, totalsCard } from "./results.js";

const STEP_MS = 3000;
const STEPS_A_PAGE = 3;
const BEST_OF_EACH = ".chips:not(.struck) > :nth-child(-n + 3) > [data-word]";

/** @param {Room} _ @param {SceneKit} kit @returns {Scene} */
export function tvRevealScene(_, kit) {
  const heading = h("h1");
  const pageNumber = h("p", { class: "soft page-number" });
  // The cards flow down columns, and the columns that do not fit are the later pages.
  const pages = h("div", { class: "pages" });
  const body = h("div", { class: "tv-results" });
  let step = 0;

  function turnPage() {
    const width = pages.getBoundingClientRect().width + Number.parseFloat(getComputedStyle(pages).columnGap);
    const count = Math.ceil(pages.scrollWidth / width);
    const page = Math.floor(step / STEPS_A_PAGE) % count;
    pages.style.transform = `translateX(${-page * width}px)`;
    replace(pageNumber, count > 1 && `Page ${page + 1} of ${count}`);
  }

  /** Traces the best words of the players who are in sight, in turn. */
  function traceNext() {
    const frame = /** @type {HTMLElement} */ (pages.parentElement).getBoundingClientRect();
    const words = [...pages.querySelectorAll(BEST_OF_EACH)].filter((word) => {
      const { left } = word.getBoundingClientRect();
      return left >= frame.left && left < frame.right;
    });
    /** @type {HTMLElement | undefined} */ (words[step % words.length])?.click();
  }

  function advance() {
    step += 1;
    turnPage();
    traceNext();
  }

  every(STEP_MS, advance, kit.signal);
  return {
    element: h("div", { class: "tv-reveal" }, h("div", { class: "row spread" }, heading, pageNumber), body),
    update(room) {
      replace(heading, headline(room));
      redrawOn(body, resultsKey(room), () => {
        const { explorer, cards } = roundResults(room, kit);
        replace(pages, ...notices(room, kit), ...cards);
        return [explorer.exhibit, h("div", { class: "frame" }, pages), totalsCard(room)];
      });
      turnPage();
    },
  };
}
