// Sets the engine thinking, with Analyse, Solve and Review, shows how far it is, and stops it.

import { find, findAs, onButton, setText } from "./dom.js";

/** @import { Table } from "./omok-table.js" */

// An answer that comes sooner needs no sign.
const SLOW_MS = 500;

/**
 * The function that it returns needs no scene, since a page may be reloaded in mid-search.
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function mountThinking(root, table) {
  const tools = find(root, ".tools");
  const time = findAs(tools, "select", HTMLSelectElement);
  const running = find(root, ".running");
  const bar = findAs(running, "progress", HTMLProgressElement);
  const stop = find(running, ".stop");
  const showSlow = slowSign(find(root, ".slow"));
  /** @param {string} command */
  const button = (command) => find(tools, `[value=${command}]`);

  function showTurningPoint() {
    const view = table.scene?.view;
    const number = view?.review.turning_point;
    const isWhole = view?.review.moves.length === view?.moves.length;
    if (number && isWhole && !table.hasStepped) table.goTo({ number, isSideLine: false });
  }

  onButton(tools, async ({ value: command, ariaDisabled }) => {
    if (ariaDisabled === "true" || table.scene?.isBusy) return;
    const seconds = time.selectedOptions[0].dataset[command];
    await table.enter(seconds ? `${command} ${seconds}` : command);
    if (command === "review") showTurningPoint();
  });
  stop.onclick = () => table.stopThinking();

  return () => {
    const { progress, scene } = table;
    const focused = document.activeElement;
    tools.hidden = progress !== null;
    running.hidden = progress === null;
    if (progress && tools.contains(focused)) stop.focus({ preventScroll: true });
    if (!progress && running.contains(focused)) button("review").focus({ preventScroll: true });

    showSlow(table.isWaiting && !progress);

    const partDone = progress?.part_done ?? null;
    setText(find(running, "span"), partDone === null ? "Thinking…" : "Reviewing…");
    if (partDone === null) bar.removeAttribute("value");
    else bar.value = partDone;

    if (!scene) return;
    const { view, position } = scene;
    for (const command of ["analyse", "solve"]) button(command).ariaDisabled = String(!position.turn);
    button("review").ariaDisabled = String(!view.moves.length);
    button("review").classList.toggle("primary", view.result !== null && !view.review.moves.length);
  };
}

/**
 * Returns a function that is told whether an answer is awaited, and says so once that has taken a while.
 * @param {HTMLElement} sign
 * @returns {(isWaiting: boolean) => void}
 */
function slowSign(sign) {
  let timer = 0;
  return (isWaiting) => {
    if (isWaiting) {
      timer ||= setTimeout(() => setText(sign, "Thinking…"), SLOW_MS);
    } else {
      clearTimeout(timer);
      timer = 0;
      setText(sign, "");
    }
  };
}
