// A form for a board made to order.
import { addressOf, get, post } from "../api.js";
import { dropDown, form, h, replace, splitWords } from "../dom.js";
import { forServer, wordFields } from "../settings.js";
import { shareButton } from "../table.js";
import { drawSolution } from "./solver.js";

/** @param {string} label @param {string} name @param {Record<string, unknown>} [attributes] */
const field = (label, name, attributes) =>
  h("label", {}, label, h("input", { name, autocapitalize: "none", ...attributes }));

/** @param {Stage} stage */
export async function makePage(stage) {
  const result = h("div", { class: "solver made", hidden: true });
  const submit = h("button", { class: "primary" }, "Make a board");
  const number = { type: "number", min: 0 };
  const order = form(
    async ({ include = "", avoid = "", every_die, ...rest }) => {
      submit.disabled = true;
      const body = {
        .../** @type {Schemas["MakeRequest"]} */ (forServer(rest)),
        include: splitWords(include),
        avoid: splitWords(avoid),
        every_die: Boolean(every_die),
      };
      const made = await post("/api/make", { body }).finally(() => {
        submit.disabled = false;
      });
      const shared = h("span", { class: "soft", role: "status" });
      const share = shareButton(made.link, (link, copied) => replace(shared, copied ? "The link is copied." : link));
      replace(
        result,
        ...drawSolution(
          made,
          h("a", { href: addressOf(made.sheet), target: "_blank" }, "Sheet to print"),
          share,
          shared,
        ),
      );
      result.hidden = false;
      result.scrollIntoView();
    },
    h("h1", {}, "Make a puzzle"),
    h(
      "div",
      { class: "cards" },
      field("Words to include", "include", { placeholder: "planet, orbit, comet" }),
      field("Words to avoid", "avoid"),
      field("Title of the sheet", "title", { maxlength: 80, autocapitalize: "sentences" }),
    ),
    h(
      "div",
      { class: "fields" },
      dropDown(
        "Size",
        "size",
        ["3x3", "4x4", "4x5", "5x5", "6x6", "7x7", "8x8"].map((size) => [size]),
        "5x5",
      ),
      ...wordFields(await get("/api/options"), {}),
      field("Fewest words", "min_words", number),
      field("Most words", "max_words", number),
      field("Lowest score", "min_score", number),
      field("Highest score", "max_score", number),
    ),
    h(
      "div",
      { class: "row" },
      submit,
      h(
        "label",
        { class: "row" },
        h("input", { type: "checkbox", name: "every_die", checked: true }),
        "Every die is in some word",
      ),
    ),
  );
  stage.show(h("div", { class: "page wide stack" }, order, result));
}
