// The Omok board. A click is the point's name, sent as an ordinary line.

import { element, fromTemplate, logLine } from "./dom.js";
import { Game } from "./server.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const STATES = { is_last: "last move", is_winning: "winning row", is_suggested: "suggested" };

export function showOmok(root) {
  root.append(fromTemplate("omok-view"));
  const find = (selector) => root.querySelector(selector);
  const [board, setup, file] = [".board", ".setup", "[type=file]"].map(find);
  const game = new Game("omok", draw);
  const args = () => ["omok", ...[...new FormData(setup)].map(([name, value]) => `--${name}=${value}`)];
  let cells = [];
  let isBusy = false;

  function draw({ view, log: { lines } }) {
    if (cells.length !== view.rows.length) cells = layOut(board, view.rows);
    view.rows.forEach((points, row) => points.forEach((point, column) => drawPoint(cells[row][column], point)));
    board.dataset.turn = view.turn ?? "";
    find(".log").replaceChildren(...latest(lines).map(logLine));
    find("[value=cheat]").ariaPressed = view.is_cheating;
    find("[value=yes]").hidden = Boolean(view.turn);
    find("[value=hint]").hidden = find("[value=resign]").hidden = !view.turn;
  }

  // What is clicked while the computer thinks was meant for another position.
  async function whenIdle(request) {
    if (isBusy) return;
    const show = (busy) => {
      board.ariaBusy = isBusy = busy;
      find(".thinking").hidden = !busy;
    };
    show(true);
    await request().finally(() => {
      show(false);
      board.querySelector(".pending")?.classList.remove("pending");
    });
  }

  board.onclick = ({ target }) => {
    if (!target.value || !board.dataset.turn) return;
    moveFocus(board, target);
    whenIdle(() => {
      target.classList.add("pending");
      return game.enter(target.value);
    });
  };
  board.onkeydown = (event) => {
    const [down, right] = STEPS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const row = cells.findIndex((cells) => cells.includes(event.target));
    const next = cells[row + down]?.[cells[row].indexOf(event.target) + right];
    if (next) moveFocus(board, next);
  };
  find(".commands").onclick = ({ target }) => target.value && whenIdle(() => game.enter(target.value));

  const disableUnused = () => (setup.level.disabled = setup.first.disabled = setup.mode.value === "human");
  for (const [name, value] of new URLSearchParams(sessionStorage.getItem("omok setup") ?? "")) setup[name].value = value;
  disableUnused();
  setup.onchange = disableUnused;
  setup.onsubmit = async (event) => {
    event.preventDefault();
    await game.start(args());
    sessionStorage.setItem("omok setup", new URLSearchParams(new FormData(setup)));
  };

  find(".save").onclick = () => game.download(`record/${find(".format").value}`, find(".format").value);
  find(".open").onclick = () => file.click();
  file.onchange = () => whenIdle(() => game.openRecord(file.files[0])).finally(() => (file.value = ""));
  find(".transcript").onclick = () => game.download("transcript", "yaml");
  return whenIdle(() => game.resume(args()));
}

// The newest status, and the answer to the last input. The first line is about typing.
function latest(lines) {
  const hasTone = (tone) => ([first]) => first?.tone === tone;
  const answer = lines.slice(lines.findLastIndex(hasTone("prompt")) + 1).filter((line) => !hasTone("status")(line));
  return [lines.findLast(hasTone("status")) ?? [], ...answer.filter((line) => line !== lines[0])];
}

function layOut(board, rows) {
  const size = rows.length;
  const inset = Math.floor(size / 5);
  const isStar = (line) => [inset, (size - 1) / 2, size - 1 - inset].includes(line);
  const cells = rows.map((points, row) =>
    points.map(({ name }, column) =>
      element("button", { role: "gridcell", tabindex: -1, value: name, class: isStar(row) && isStar(column) ? "star" : "" }),
    ),
  );
  const label = (text) => element("span", { "aria-hidden": true }, text);
  board.style.setProperty("--size", size);
  board.replaceChildren(
    ...cells.map((row) => element("div", { role: "row" }, label(row[0].value.slice(1)), ...row)),
    label(""),
    ...cells[0].map((cell) => label(cell.value[0])),
  );
  cells[size >> 1][size >> 1].tabIndex = 0;
  return cells;
}

function drawPoint(cell, point) {
  const states = Object.keys(STATES).filter((state) => point[state]);
  for (const state of Object.keys(STATES)) cell.classList.toggle(state, point[state]);
  cell.dataset.stone = point.stone ?? "";
  cell.ariaLabel = [point.name, point.stone ?? "empty", ...states.map((state) => STATES[state])].join(", ");
}

// The board is one stop for the Tab key.
function moveFocus(board, cell) {
  board.querySelector("[tabindex='0']").tabIndex = -1;
  cell.tabIndex = 0;
  cell.focus();
}
