// Draws what is known of the number: the range that is still open, the line, and a tile for each guess.

import { element, find } from "./dom.js";

/**
 * @typedef {"wrong" | "too-low" | "too-high" | "right" | "revealed"} Clue
 * @typedef {{ number: string, at: number }} Place `at` runs from 0 at the line's low end to 1.
 * @typedef {Place & { clue: Clue }} Mark
 * @typedef {{ ends: Place[], open: Place[], marks: Mark[] }} NumberLine
 */

// Labels closer than this part of the line would overlap.
const LABEL_GAP = 0.11;
// A longer number has no label on the line, and needs a wide tile.
const SHORT_NUMBER = 5;

/**
 * @param {HTMLElement} round
 * @param {NumberLine} line
 * @param {number} blanks How many empty tiles follow the guesses.
 */
export function drawNumberLine(round, line, blanks) {
  round.classList.toggle("long-numbers", line.ends.some(({ number }) => number.length > SHORT_NUMBER));
  drawPossible(find(round, ".possible"), line);
  drawTrack(find(round, ".number-line"), line);
  const guesses = line.marks.filter(({ clue }) => clue !== "revealed");
  const empty = Array.from({ length: blanks }, () => element("li", { class: "blank", "aria-hidden": true }));
  find(round, ".guesses").replaceChildren(...guesses.map(tile), ...empty);
}

/**
 * @param {HTMLElement} sentence
 * @param {NumberLine} line
 */
function drawPossible(sentence, { open: [from, to] }) {
  const low = element("b", {}, from.number);
  const high = element("b", {}, to.number);
  if (from.number === to.number) sentence.replaceChildren("It can only be ", low);
  else sentence.replaceChildren("From ", low, " to ", high);
}

/**
 * @param {HTMLElement} figure
 * @param {NumberLine} line
 */
function drawTrack(figure, { ends, open: [from, to], marks }) {
  /** @type {number[]} */
  const labelled = [];
  // The latest guesses get their labels first.
  const dots = marks.toReversed().map(({ number, at, clue }) => {
    const fits = number.length <= SHORT_NUMBER && labelled.every((other) => Math.abs(other - at) > LABEL_GAP);
    if (fits) labelled.push(at);
    return element("span", { class: `mark ${clue}`, "--at": at }, element("b", {}, fits ? number : ""));
  });
  figure.ariaLabel = `Number line. Still possible: ${from.number} to ${to.number}`;
  // These are set on the figure, which stays, so that the open part glides to its new ends.
  figure.style.setProperty("--from", String(from.at));
  figure.style.setProperty("--to", String(to.at));
  figure.replaceChildren(
    element("div", { class: "track" }, element("span", { class: "open" }), ...dots.reverse()),
    element("div", { class: "ends" }, ...ends.map(({ number }) => element("span", {}, number))),
  );
}

/** @param {Mark} mark */
function tile({ number, clue }) {
  return element("li", { class: clue, "aria-label": `${number}, ${clue.replace("-", " ")}` }, number);
}
