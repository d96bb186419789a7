// Shows the section that the address names. The server has put a link to each game in the navigation.

import { element, find, showTrouble } from "./dom.js";
import { showScores } from "./scores.js";
import { loadSettings, showSettings } from "./settings.js";

/** @import { ShowGame } from "./server.js" */

addEventListener("unhandledrejection", (event) => showTrouble(event.reason.message));

const links = [...find(document, "nav").querySelectorAll("a")];
/** @type {Record<string, (root: HTMLElement) => unknown>} */
const sections = { "#scores": showScores, "#settings": showSettings };

/**
 * Loads the script that a game's link names.
 * @param {HTMLAnchorElement} link
 */
async function addGame({ hash, dataset: { script, command } }) {
  /** @type {{ show: ShowGame }} */
  const { show } = await import(`./${script}`);
  sections[hash] = (root) => show(root, { name: hash.slice(1), args: command ? [command] : [] });
}

// Each section gets a new root, so one that is left can finish its requests unseen.
function route() {
  const hash = location.hash in sections ? location.hash : links[0].hash;
  for (const link of links) {
    link.ariaCurrent = link.hash === hash ? "page" : null;
    if (link.hash === hash) document.title = `${link.textContent} · guess`;
  }
  const root = element("div", { class: `view ${hash.slice(1)}-view` });
  find(document, "main").replaceChildren(root);
  return sections[hash](root);
}

const gamesAdded = Promise.all(links.filter((link) => link.dataset.script).map(addGame));
addEventListener("hashchange", () => {
  showTrouble();
  gamesAdded.then(route);
});
Promise.all([gamesAdded, loadSettings()]).then(route);
