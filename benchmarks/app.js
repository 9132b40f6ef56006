// Plays as a very quick player would, from inside the page, and notes when each thing is drawn. app.py injects it.

const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The element, once there is one that passes the test and a frame has been drawn. */
async function appears(selector, test = () => true) {
  const find = () => [...document.querySelectorAll(selector)].find(test);
  const element = await new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!find()) return;
      observer.disconnect();
      resolve(find());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  await drawn();
  return element;
}

const newGameButton = () => appears("main:not([inert]) .home button", (button) => button.textContent === "New game");
const boardAppears = () => appears("main:not([inert]) .traceable .die");

async function verdictOn(word) {
  const field = await appears(".entry input");
  const start = performance.now();
  field.value = word;
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  await appears(".message", (message) => message.textContent.includes(word.toUpperCase()));
  return performance.now() - start;
}

/** The milliseconds from the start of the navigation to the home page, a board and a verdict. */
window.opening = (async () => {
  const newGame = await newGameButton();
  const home = performance.now();
  const [word] = JSON.parse(localStorage.getItem("boggle.ahead.next"))?.sealed.round.answers[0] ?? ["tea"];
  newGame.click();
  await boardAppears();
  const board = performance.now();
  await verdictOn(word);
  return { home, board, verdict: performance.now() };
})();

/** The milliseconds that a new game takes, from the home page. */
window.timeNewGame = async () => {
  location.hash = "#/";
  const newGame = await newGameButton();
  const start = performance.now();
  newGame.click();
  await boardAppears();
  return performance.now() - start;
};

window.timeVerdict = verdictOn;
