// Starting a game: the New game dialog and Play again. Whatever would cost a game asks first.

import { askToConfirm } from "./confirm.js";
import { field, find, findAs, formValues } from "./dom.js";

/**
 * @import { Listing } from "./game.js"
 * @import { Table } from "./omok-table.js"
 * @import { View } from "./omok-view.js"
 */

const SETUP_KEY = "omok setup";

/**
 * Returns the arguments of the game that the form describes.
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Listing} listing
 */
export function mountSetup(root, table, listing) {
  const dialog = findAs(root, ".setup-dialog", HTMLDialogElement);
  const form = findAs(dialog, "form", HTMLFormElement);
  const formArgs = () => [...listing.args, ...formValues(form).map(([name, value]) => `--${name}=${value}`)];

  /** A game between two people has no computer to move first. The level still serves "Try again". */
  function disableUnused() {
    field(form, "first").disabled = field(form, "mode").value === "human";
  }

  /** @param {string[]} args */
  async function start(args) {
    if (!(await mayGiveUp(table, { title: "Start a new game?", yes: "New game" }))) return;
    await table.replace((game) => game.start(args));
  }

  for (const [name, value] of new URLSearchParams(sessionStorage.getItem(SETUP_KEY) ?? "")) {
    field(form, name).value = value;
  }
  disableUnused();
  form.onchange = disableUnused;
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    sessionStorage.setItem(SETUP_KEY, String(new URLSearchParams(formValues(form))));
    return start(formArgs());
  };
  find(form, ".cancel").onclick = () => dialog.close();
  find(root, ".new-game").onclick = () => dialog.showModal();
  find(root, ".again").onclick = () => table.scene && start([...listing.args, ...optionsOf(table.scene.view)]);
  return formArgs();
}

/**
 * Resolves to whether another game may take this one's place. It asks only if something would be lost.
 * @param {Table} table
 * @param {{ title: string, yes: string }} words
 */
export async function mayGiveUp({ scene }, words) {
  // With no scene, the page was reloaded while the game was thinking.
  const isAtStake = !scene || scene.view.is_in_progress || scene.view.side_line?.moves.length || scene.pending;
  if (!isAtStake) return true;
  return askToConfirm({ ...words, detail: "The game in progress will be lost, unless you save it first." });
}

/**
 * The options of another game like this one.
 * @param {View} view
 */
function optionsOf({ rows, rule, level, computer }) {
  return [
    `--mode=${computer ? "strategy" : "human"}`,
    `--first=${computer === "Black" ? "computer" : "human"}`,
    `--level=${level}`,
    `--rule=${rule}`,
    `--size=${rows.length}`,
  ];
}
