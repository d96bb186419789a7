import { element, showTrouble } from "./dom.js";
import { showNumbers } from "./numbers.js";
import { showOmok } from "./omok.js";
import { showScores } from "./scores.js";
import { loadSettings, showSettings } from "./settings.js";

const VIEWS = {
  "#classic": (root) => showNumbers(root, "classic", []),
  "#arcade": (root) => showNumbers(root, "arcade", ["arcade"]),
  "#omok": showOmok,
  "#scores": showScores,
  "#settings": showSettings,
};

// Each view gets a new root, so one that is left can finish its requests unseen.
function route() {
  const hash = location.hash in VIEWS ? location.hash : "#classic";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === hash ? "page" : null;
    if (link.hash === hash) document.title = `${link.textContent} · guess`;
  }
  const root = element("div", { class: `view ${hash.slice(1)}-view` });
  document.querySelector("main").replaceChildren(root);
  return VIEWS[hash](root);
}

addEventListener("unhandledrejection", (event) => showTrouble(event.reason.message));
addEventListener("hashchange", () => {
  showTrouble();
  route();
});
loadSettings().then(route);
