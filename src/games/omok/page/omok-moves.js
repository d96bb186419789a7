// The list of moves, with a review's verdicts, the side line, and what the record says of a position.

import { element, find, onButton, rebuilder, setText } from "./dom.js";
import { moverOf, VERDICTS } from "./omok-view.js";

/**
 * @import { Place } from "./omok-position.js"
 * @import { Scene, Table } from "./omok-table.js"
 * @import { Stone, Verdict, View } from "./omok-view.js"
 * @typedef {Place & { point: string, stone: Stone, verdict: Verdict }} Entry
 * @typedef {{ game: Entry[], side: Entry[], from: number }} Listed
 */

/** @type {Record<string, string>} */
const RULES = {
  freestyle: "five or more",
  exact: "exactly five",
  renju: "Black has forbidden moves",
  korean: "no double three",
};

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {(scene: Scene) => void}
 */
export function mountMoves(root, table) {
  const list = find(root, ".moves");
  const variations = find(root, ".variations");
  const fillList = rebuilder(list, buildList);
  const fillVariations = rebuilder(variations, buildVariations);

  onButton(list, ({ value, dataset }) => table.goTo({ number: Number(value), isSideLine: dataset.line === "side" }));
  onButton(variations, ({ value }) => table.scene?.isSettled && table.play(value));
  // The list shrinks when the engine has something to show above it.
  new ResizeObserver(() => scrollToCurrent(list)).observe(list);

  return ({ view, position: { place }, isSettled, isBusy }) => {
    const size = view.rows.length;
    setText(find(root, ".rule b"), view.rule[0].toUpperCase() + view.rule.slice(1));
    setText(find(root, ".rule span"), `${RULES[view.rule]} · ${size}×${size}`);

    const hadFocus = list.contains(document.activeElement);
    fillList(listed(view, place));
    const stop = markCurrent(list, place);
    if (hadFocus) stop?.focus({ preventScroll: true });

    // The old notes stay for the moment that a step takes, so that they do not flicker.
    if (!isSettled && !isBusy) return;
    setText(find(root, ".comment"), isSettled ? (view.comment ?? "") : "");
    fillVariations(isSettled ? view.variations : []);
  };
}

/**
 * @param {View} view
 * @param {Place} place
 * @returns {Listed}
 */
function listed(view, place) {
  const sideLine = place.isSideLine ? view.side_line : null;
  const from = sideLine?.from ?? 0;
  const verdicts = new Map(view.review.moves.map(({ number, verdict }) => [number, verdict]));
  /** @type {(point: string, place: Place) => Entry} */
  const entry = (point, { number, isSideLine }) => {
    const verdict = isSideLine ? "ok" : (verdicts.get(number) ?? "ok");
    return { point, number, isSideLine, stone: moverOf(view, number), verdict };
  };
  return {
    game: view.moves.map((point, index) => entry(point, { number: index + 1, isSideLine: false })),
    side: (sideLine?.moves ?? []).map((point, index) => entry(point, { number: from + index + 1, isSideLine: true })),
    from,
  };
}

/** @param {Listed} listed */
function buildList({ game, side, from }) {
  if (!game.length && !side.length) return [element("p", { class: "no-moves" }, "No moves yet")];
  /** @type {HTMLElement[]} */
  const items = game.map(moveButton);
  if (side.length) {
    const group = element("div", { class: "side-line", role: "group", "aria-label": "Side line" }, ...side.map(moveButton));
    // It goes under the row of the move that it replaces.
    items.splice(from - (from % 2) + 2, 0, group);
  }
  return items;
}

/** @param {Entry} entry */
function moveButton({ number, point, stone, verdict, isSideLine }) {
  const { sign, words } = VERDICTS[verdict];
  const attributes = {
    value: number,
    class: verdict,
    tabindex: -1,
    "data-line": isSideLine ? "side" : "game",
    "data-colour": stone,
    "aria-label": `Move ${number} ${point}, ${stone}${sign && `, ${words}`}`,
  };
  return element("button", attributes, element("small", {}, String(number)), ` ${point} `, element("b", {}, sign));
}

/**
 * The list is one stop for the Tab key, at the move that is shown. Returns that stop.
 * @param {HTMLElement} list
 * @param {Place} place
 */
function markCurrent(list, { number, isSideLine }) {
  const buttons = [...list.querySelectorAll("button")];
  const matches = buttons.filter(({ value }) => Number(value) === number);
  const current = matches.find(({ dataset }) => (dataset.line === "side") === isSideLine) ?? matches[0];
  const stop = current ?? buttons[0];
  const hasMoved = stop?.tabIndex !== 0;
  for (const button of buttons) {
    button.ariaCurrent = button === current ? "step" : null;
    button.tabIndex = button === stop ? 0 : -1;
  }
  if (hasMoved) requestAnimationFrame(() => scrollToCurrent(list));
  return stop;
}

/**
 * `scrollIntoView` would scroll the page too, and take the board off a phone's screen.
 * @param {HTMLElement} list
 */
function scrollToCurrent(list) {
  const item = list.querySelector("[tabindex='0']");
  if (!(item instanceof HTMLElement)) return;
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/** @param {string[]} points */
function buildVariations(points) {
  if (!points.length) return [];
  return ["Other lines from here:", ...points.map((point) => element("button", { value: point }, point))];
}
