// What the browser remembers of a game, so that it can go on when the server has lost it.

import { counted } from "./dom.js";
import { computerInLine, moverOf, presentLine } from "./omok-view.js";

/**
 * @import { Listing } from "./game.js"
 * @import { View } from "./omok-view.js"
 */

/** @param {View} view */
export function summaryOf(view) {
  if (!view.is_in_progress) return view.side_line ? `A side line after move ${view.side_line.from}` : null;
  return `${counted(view.moves.length, "move")}, ${moverOf(view, view.moves.length + 1)} to play`;
}

/**
 * The arguments of a game that is started only to open a record. They give the size, the rule and
 * the level where the record does not.
 * @param {View | undefined} view
 * @param {Listing} listing
 */
export function argsForRecord(view, listing) {
  const options = view ? [`--size=${view.rows.length}`, `--rule=${view.rule}`, `--level=${view.level}`] : [];
  return [...listing.args, "--mode=human", ...options];
}

/**
 * @param {View} view
 * @param {Listing} listing
 * @param {string} record The game as SGF, which holds the computer's side and the side lines.
 * @returns {import("./saved.js").Backup}
 */
export function backupOf(view, listing, record) {
  const lines = view.side_line ? intoSideLine(view, view.side_line) : toShownMove(view);
  if (view.is_cheating) lines.push("cheat on");
  return { args: argsForRecord(view, listing), record, lines };
}

/** @param {View} view */
function toShownMove(view) {
  return view.shown < view.moves.length ? [`goto ${view.shown}`] : [];
}

/**
 * @param {View} view
 * @param {NonNullable<View["side_line"]>} sideLine
 */
function intoSideLine(view, { from, moves, is_retry }) {
  // The game's own computer repeats its answers from the record.
  const typed = moves.filter((_, index) => index === 0 || moverOf(view, from + index + 1) !== view.computer);
  const inputs = [`goto ${from}`, ...typed];
  const length = presentLine(view).length;
  const isPersonsTurn = moverOf(view, length + 1) !== computerInLine(view);
  if (is_retry && isPersonsTurn) inputs.push("retry");
  if (view.shown < length) inputs.push(`back ${length - view.shown}`);
  return inputs;
}
