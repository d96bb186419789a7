// The Omok board. A click is the point's name, sent as an ordinary line.

import { counted, element, field, find, findAs, formValues, fromTemplate, logLine, onButton } from "./dom.js";
import { Game } from "./game.js";

/**
 * @import { Draw, ShowGame } from "./game.js"
 * @import { Line, State } from "./server.js"
 * @typedef {{ name: string, stone: string | null, is_last: boolean, is_winning: boolean, is_suggested: boolean }} Point
 * @typedef {{ rows: Point[][], turn: string | null, is_cheating: boolean }} OmokView
 */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
/** What a point may be marked as, and what a screen reader says for it. */
const STATES = /** @type {const} */ ([
  ["is_last", "last move"],
  ["is_winning", "winning row"],
  ["is_suggested", "suggested"],
]);
const SETUP_KEY = "omok setup";

/** @type {ShowGame} */
export function show(root, listing) {
  root.append(fromTemplate("omok-view"));
  const board = find(root, ".board");
  const setup = findAs(root, ".setup", HTMLFormElement);
  const format = findAs(root, ".format", HTMLSelectElement);
  const picker = findAs(root, "[type=file]", HTMLInputElement);
  const game = new Game(root, listing.name, { draw, summary, backup, winSound: "win", hasOwnWaitingSign: true });
  const args = () => [...listing.args, ...formValues(setup).map(([name, value]) => `--${name}=${value}`)];
  /** @type {HTMLButtonElement[][]} */
  let cells = [];
  let isBusy = false;

  /** @type {Draw<OmokView>} */
  function draw({ view, log: { lines } }) {
    if (cells.length !== view.rows.length) cells = layOut(board, view.rows);
    view.rows.forEach((points, row) => points.forEach((point, column) => drawPoint(cells[row][column], point)));
    board.dataset.turn = view.turn ?? "";
    find(root, ".log").replaceChildren(...latest(lines).map(logLine));
    find(root, "[value=cheat]").ariaPressed = String(view.is_cheating);
    find(root, "[value=yes]").hidden = Boolean(view.turn);
    find(root, "[value=hint]").hidden = !view.turn;
    find(root, "[value=resign]").hidden = !view.turn;
  }

  /** @returns {Promise<import("./saved.js").Backup>} */
  async function backup() {
    return { args: args(), record: await game.fetchText("record/sgf") };
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    isBusy = busy;
    board.ariaBusy = String(busy);
    find(root, ".thinking").hidden = !busy;
  }

  /**
   * Drops the request if the computer is thinking, since it was meant for another position.
   * @param {() => Promise<void>} request
   */
  async function whenIdle(request) {
    if (isBusy) return;
    setBusy(true);
    await request().finally(() => {
      setBusy(false);
      board.querySelector(".pending")?.classList.remove("pending");
    });
  }

  onButton(board, (cell) => {
    if (!board.dataset.turn) return;
    moveFocus(board, cell);
    whenIdle(() => {
      cell.classList.add("pending");
      return game.enter(cell.value);
    });
  });
  board.onkeydown = (event) => {
    const step = STEPS[event.key];
    const cell = event.target;
    if (!step || !(cell instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [down, right] = step;
    const row = cells.findIndex((cells) => cells.includes(cell));
    const next = cells[row + down]?.[cells[row].indexOf(cell) + right];
    if (next) moveFocus(board, next);
  };
  onButton(find(root, ".commands"), (button) => whenIdle(() => game.enter(button.value)));

  for (const [name, value] of new URLSearchParams(sessionStorage.getItem(SETUP_KEY) ?? "")) field(setup, name).value = value;
  disableUnused(setup);
  setup.onchange = () => disableUnused(setup);
  setup.onsubmit = async (event) => {
    event.preventDefault();
    await game.start(args());
    sessionStorage.setItem(SETUP_KEY, String(new URLSearchParams(formValues(setup))));
  };

  find(root, ".save").onclick = () => game.download(`record/${format.value}`, format.value);
  find(root, ".open").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) whenIdle(() => game.openRecord(file)).finally(() => (picker.value = ""));
  };
  find(root, ".transcript").onclick = () => game.download("transcript", "yaml");
  return whenIdle(() => game.resume(args()));
}

/** @param {State<OmokView>} state */
function summary({ view }) {
  const moves = view.rows.flat().filter((point) => point.stone).length;
  return view.turn && moves ? `${counted(moves, "move")}, ${view.turn} to play` : null;
}

/**
 * A game between two people has no level and no computer to move first.
 * @param {HTMLFormElement} setup
 */
function disableUnused(setup) {
  for (const name of ["level", "first"]) field(setup, name).disabled = field(setup, "mode").value === "human";
}

/**
 * Returns the newest status, and the answer to the last input. The game's first line is left out,
 * because it is about typing.
 * @param {Line[]} lines
 */
function latest(lines) {
  /** @param {Line} line */
  const isStatus = (line) => line[0]?.tone === "status";
  const answer = lines.slice(lines.findLastIndex((line) => line[0]?.tone === "prompt") + 1);
  return [lines.findLast(isStatus) ?? [], ...answer.filter((line) => !isStatus(line) && line !== lines[0])];
}

/**
 * @param {HTMLElement} board
 * @param {Point[][]} rows
 */
function layOut(board, rows) {
  const size = rows.length;
  const inset = Math.floor(size / 5);
  /** @param {number} line */
  const isStar = (line) => [inset, (size - 1) / 2, size - 1 - inset].includes(line);
  const cells = rows.map((points, row) =>
    points.map(({ name }, column) =>
      element("button", { role: "gridcell", tabindex: -1, value: name, class: isStar(row) && isStar(column) ? "star" : "" }),
    ),
  );
  /** @param {string} text */
  const label = (text) => element("span", { "aria-hidden": true }, text);
  board.style.setProperty("--size", String(size));
  board.replaceChildren(
    ...cells.map((row) => element("div", { role: "row" }, label(row[0].value.slice(1)), ...row)),
    label(""),
    ...cells[0].map((cell) => label(cell.value[0])),
  );
  cells[size >> 1][size >> 1].tabIndex = 0;
  return cells;
}

/**
 * @param {HTMLElement} cell
 * @param {Point} point
 */
function drawPoint(cell, point) {
  for (const [state] of STATES) cell.classList.toggle(state, point[state]);
  const spoken = STATES.filter(([state]) => point[state]).map(([, words]) => words);
  cell.dataset.stone = point.stone ?? "";
  cell.ariaLabel = [point.name, point.stone ?? "empty", ...spoken].join(", ");
}

/**
 * The board is one stop for the Tab key.
 * @param {HTMLElement} board
 * @param {HTMLElement} cell
 */
function moveFocus(board, cell) {
  find(board, "[tabindex='0']").tabIndex = -1;
  cell.tabIndex = 0;
  cell.focus();
}
