// Opening a game from a file or from pasted moves, and picking another game of a collection.

import { field, find, findAs, listenWhileShown } from "./dom.js";
import { argsForRecord } from "./omok-backup.js";
import { mayGiveUp } from "./omok-setup.js";
import { noticesIn } from "./omok-table.js";
import { closeGame, openRecord } from "./records.js";
import { oneAtATime } from "./repeats.js";
import { ask } from "./server.js";
import { clearStatus, showNotice, showTrouble, withWaitingSign } from "./status.js";

/**
 * @import { Listing } from "./game.js"
 * @import { Table } from "./omok-table.js"
 */

/** A sentence about a flag of the command line, which the page does not have. */
const FLAG_ADVICE = /(?<=\.) --[^.]*\./g;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Listing} listing
 */
export function mountOpening(root, table, listing) {
  const picker = findAs(root, "[type=file]", HTMLInputElement);
  const pasteForm = findAs(root, ".paste", HTMLFormElement);
  const pasted = findAs(pasteForm, "textarea", HTMLTextAreaElement);
  const collectionForm = findAs(root, ".collection", HTMLFormElement);
  const gameNumber = field(collectionForm, "game");
  const exclusively = oneAtATime((isBusy) => {
    find(root, ".files").ariaBusy = String(isBusy);
  });
  /** @type {Blob | null} */
  let collection = null;
  /** @type {string | null} The moves that the game was opened with, if it is from the collection. */
  let movesAsOpened = null;

  /**
   * The player is asked only once the file has turned out to be a record. Resolves to whether it was opened.
   * @param {Blob} file
   * @param {number} number
   */
  async function open(file, number = 1) {
    clearStatus();
    const args = argsForRecord(table.scene?.view, listing);
    const { id, refusal, games, lines } = await withWaitingSign(openRecord(args, file, number));
    if (!id) {
      // The collection's other games may be sound.
      if (games > 1) offerCollection(file, number, games);
      showTrouble(refusal ?? "");
      return false;
    }
    const canOpenAgain = file === collection && presentMoves() === movesAsOpened;
    if (!canOpenAgain && !(await mayGiveUp(table, { title: "Open this game instead?", yes: "Open" }))) {
      await closeGame(id);
      return false;
    }
    const ownId = games > 1 ? await withoutOtherGames(id, args) : id;
    await table.replace((game) => game.switchTo(ownId));
    offerCollection(file, number, games);
    movesAsOpened = presentMoves();
    showNotice(noticesIn(lines).replace(FLAG_ADVICE, ""));
    return true;
  }

  function presentMoves() {
    return JSON.stringify([table.scene?.view.moves, table.scene?.view.side_line]);
  }

  /**
   * @param {Blob} file
   * @param {number} number
   * @param {number} games
   */
  function offerCollection(file, number, games) {
    collection = games > 1 ? file : null;
    collectionForm.hidden = !collection;
    gameNumber.value = String(number);
    gameNumber.setAttribute("max", String(games));
    find(collectionForm, "span").textContent = `of ${games}`;
  }

  find(root, ".open").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    // Without this, the same file could not be chosen again.
    picker.value = "";
    if (file) await exclusively(() => open(file));
  };
  collectionForm.onsubmit = (event) => {
    event.preventDefault();
    return exclusively(async () => collection && open(collection, Number(gameNumber.value)));
  };

  pasteForm.onsubmit = (event) => {
    event.preventDefault();
    return exclusively(async () => {
      if (pasted.value.trim() && (await open(new Blob([pasted.value])))) pasted.value = "";
    });
  };
  pasted.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    pasteForm.requestSubmit();
  };
  listenWhileShown(root, "paste", ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest("input, textarea, dialog")) return;
    const text = clipboardData?.getData("text/plain") ?? "";
    const file = text.trim() ? new Blob([text]) : clipboardData?.files[0];
    if (file) exclusively(() => open(file));
  });
}

/**
 * Opens a game again from its own record, so that its transcript does not hold a whole collection.
 * @param {string} id
 * @param {string[]} args
 */
async function withoutOtherGames(id, args) {
  const record = await ask("GET", `games/${id}/record/sgf`);
  const alone = await openRecord(args, new Blob([record]));
  if (!alone.id) return id;
  await closeGame(id);
  return alone.id;
}
