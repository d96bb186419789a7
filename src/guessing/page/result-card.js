// The card that ends a round.

import { element } from "./dom.js";

/**
 * @typedef {{ ending: "won" | "lost" | "quit", number: string, attempts: number }} RoundResult
 * @typedef {object} ResultWords
 * @property {string} headline
 * @property {[label: string, value: string][]} figures They follow the round's number.
 * @property {Node[]} [more]
 */

const CONFETTI_PIECES = 28;

/**
 * @param {RoundResult} result
 * @param {ResultWords} words
 */
export function resultCard({ ending, number }, { headline, figures, more = [] }) {
  const list = element("dl", { class: "figures" });
  for (const [label, value] of [["The number", number], ...figures]) {
    list.append(element("div", {}, element("dt", {}, label), element("dd", {}, value)));
  }
  return element("div", { class: `result-card ${ending}` }, element("h3", {}, headline), list, ...more);
}

export function confetti() {
  const piece = () => element("i", { "--x": Math.random(), "--y": Math.random(), "--hue": 360 * Math.random() });
  return element("div", { class: "confetti", "aria-hidden": true }, ...Array.from({ length: CONFETTI_PIECES }, piece));
}
