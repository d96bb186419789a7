// The buttons and keys that step through the game, and the switch for numbers on the stones.

import { find, listenWhileShown, onButton } from "./dom.js";

/** @import { Scene, Table } from "./omok-table.js" */

/** @type {Record<string, number | undefined>} */
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number | undefined>} Inside the board, the arrow keys choose a point. */
const BOARD_STEP_KEYS = { PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number | undefined>} */
const SLIDER_STEP_KEYS = { ...STEP_KEYS, ArrowDown: -1, ArrowUp: 1 };
/** @type {Record<string, number>} */
const STEP_BUTTONS = { first: -Infinity, back: -1, forward: 1, last: Infinity };
const NUMBERS_KEY = "omok numbers";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {(scene: Scene) => void}
 */
export function mountStepping(root, table) {
  const steps = find(root, ".steps");
  const numbers = find(steps, ".numbers-switch");

  /** @param {boolean} isOn */
  function showNumbers(isOn) {
    numbers.ariaPressed = String(isOn);
    find(root, ".board").classList.toggle("with-numbers", isOn);
    localStorage.setItem(NUMBERS_KEY, String(isOn));
  }

  showNumbers(localStorage.getItem(NUMBERS_KEY) === "true");
  numbers.onclick = () => showNumbers(numbers.ariaPressed !== "true");
  onButton(steps, ({ value }) => table.step(STEP_BUTTONS[value]));
  listenWhileShown(root, "keydown", (event) => {
    const count = stepFor(event);
    if (count === undefined) return;
    event.preventDefault();
    table.step(count);
  });

  return ({ position: { place, isLineEnd } }) => {
    for (const [name, count] of Object.entries(STEP_BUTTONS)) {
      find(steps, `[value=${name}]`).ariaDisabled = String(count < 0 ? place.number === 0 : isLineEnd);
    }
  };
}

/** @param {KeyboardEvent} event */
function stepFor({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return undefined;
  if (target.closest("input, select, textarea, dialog")) return undefined;
  if (target.closest(".board")) return BOARD_STEP_KEYS[key];
  return target.closest("[role=slider]") ? SLIDER_STEP_KEYS[key] : STEP_KEYS[key];
}
