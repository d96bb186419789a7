// The home screen: a card for each game, which offers to go on with one in progress.

import { element, find, fromTemplate } from "./dom.js";
import { savedGame } from "./saved.js";

/** @import { Listing } from "./game.js" */

/**
 * @param {HTMLElement} root
 * @param {Listing[]} listings
 */
export async function showHome(root, listings) {
  await Promise.all(listings.map(({ name }) => savedGame(name).claim()));
  root.append(fromTemplate("home-view"));
  find(root, ".games").append(...listings.map(gameCard));
}

/**
 * A game's template `NAME-cover`, if it has one, holds a picture and a sentence about it.
 * @param {Listing} listing
 */
function gameCard({ name, title }) {
  const { summary } = savedGame(name).progress;
  const card = element("a", { class: "card game-card", href: `#${name}` }, element("h3", {}, title));
  if (document.getElementById(`${name}-cover`)) card.append(fromTemplate(`${name}-cover`));
  const action = summary
    ? element("span", { class: "action go-on" }, "Go on", element("small", {}, summary))
    : element("span", { class: "action" }, "Play");
  card.append(action);
  return element("li", {}, card);
}
