// A game of guessing a number: a number line and the players, around the game's text.

import { addDialogue, playDialogue } from "./dialogue.js";
import { element, find } from "./dom.js";

/**
 * @import { Draw, Line, Listing } from "./server.js"
 * @typedef {{ number: string, at: number }} Place `at` runs from 0 at the line's low end to 1.
 * @typedef {Place & { clue: string }} Mark
 * @typedef {{ ends: Place[], open: Place[], marks: Mark[] }} NumberLine
 * @typedef {{ name: string, has_turn: boolean, is_out: boolean }} Player
 * @typedef {{ line: NumberLine | null, players: Player[] }} NumbersView
 */

// Labels closer than this part of the line would overlap.
const LABEL_GAP = 0.08;

/**
 * @param {HTMLElement} root
 * @param {Listing} listing
 * @param {Draw<NumbersView>} drawMore Draws what only this game has.
 */
export function showNumbers(root, listing, drawMore = () => {}) {
  const card = addDialogue(root);
  const figure = element("div", { class: "number-line", role: "img" });
  const guesses = element("ol", { class: "guesses", "aria-label": "Guesses so far" });
  const players = element("ul", { class: "players", "aria-label": "Players" });
  card.prepend(figure, guesses);
  find(card, ".turn").prepend(players);

  /** @type {Draw<NumbersView>} */
  function draw(state, fresh) {
    drawLine(figure, guesses, state.view.line);
    players.replaceChildren(...state.view.players.map(player));
    react(card, fresh ?? []);
    drawMore(state, fresh);
  }
  return playDialogue(card, listing, draw);
}

/** @param {Player} player */
function player({ name, has_turn, is_out }) {
  return element("li", { "aria-current": has_turn }, is_out ? element("s", {}, name) : name);
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLElement} list
 * @param {NumberLine | null} line
 */
function drawLine(figure, list, line) {
  figure.hidden = list.hidden = !line;
  if (!line) return;
  const [from, to] = line.open;
  /** @type {number[]} */
  const labelled = [];
  // The latest guesses get their labels first.
  const marks = line.marks.toReversed().map(({ number, at, clue }) => {
    const fits = number.length < 8 && labelled.every((other) => Math.abs(other - at) > LABEL_GAP);
    if (fits) labelled.push(at);
    return element("span", { class: `mark ${clue}`, "--at": at }, element("b", {}, fits ? number : ""));
  });
  figure.ariaLabel = `Number line. Still possible: ${from.number} to ${to.number}`;
  figure.replaceChildren(
    element("div", { class: "track" }, element("span", { class: "open", "--from": from.at, "--to": to.at }), ...marks.reverse()),
    element("div", { class: "ends" }, ...line.ends.map(({ number }) => element("span", {}, number))),
  );
  /** @param {Mark} mark */
  const chip = ({ number, clue }) => element("li", { class: clue, "aria-label": `${number}, ${clue.replace("-", " ")}` }, number);
  list.replaceChildren(...line.marks.map(chip));
}

/**
 * @param {HTMLElement} card
 * @param {Line[]} lines
 */
function react(card, lines) {
  const tone = lines.map(([first]) => first?.tone).findLast((tone) => ["miss", "win"].includes(tone));
  delete card.dataset.reaction;
  // Reading the layout makes the same animation start again.
  void card.offsetWidth;
  if (tone) card.dataset.reaction = tone;
}
