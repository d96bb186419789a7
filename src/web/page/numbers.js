// The classic and the arcade game: a number line, the game's text, and its prompt.

import { element, fromTemplate, logLine } from "./dom.js";
import { highScores } from "./scores.js";
import { ask, Game } from "./server.js";

const CLOCK_TICK_MS = 100;
// Labels closer than this part of the line would overlap.
const LABEL_GAP = 0.08;

export function showNumbers(root, name, args) {
  root.append(fromTemplate("numbers"));
  const find = (selector) => root.querySelector(selector);
  const [card, input, log] = [".numbers", "input", ".log"].map(find);
  const side = name === "arcade" && root.appendChild(element("aside"));
  const game = new Game(name, draw);
  let ticker;

  function draw({ prompt, view, log: { lines } }, fresh) {
    drawLine(find(".number-line"), find(".guesses"), view.line);
    find(".players").replaceChildren(...view.players.map(player));
    // Only new lines are added, so a screen reader says only those.
    if (fresh) log.append(...fresh.map(logLine));
    else log.replaceChildren(...lines.map(logLine));
    drawPrompt(prompt);
    runClock(prompt?.clock);
    log.scrollTop = log.scrollHeight;
    react(card, fresh ?? []);
    if (side && (!fresh || !prompt?.clock)) ask("GET", "scores").then((report) => side.replaceChildren(...highScores(report)));
  }

  function drawPrompt(prompt) {
    find("form").hidden = !prompt;
    find("label").textContent = prompt?.text ?? "";
    input.placeholder = prompt?.hint ?? "";
    const choices = (prompt?.choices ?? []).map((word) => element("button", { type: "button", value: word }, word));
    find(".choices").replaceChildren(...choices);
    find(".restart").classList.toggle("primary", !prompt);
    if (document.activeElement === document.body && matchMedia("(hover: hover)").matches) input.focus();
  }

  // The server decides when time is up. This only shows it, and asks.
  function runClock(clock) {
    clearInterval(ticker);
    find(".clock").hidden = !clock;
    if (!clock) return;
    const deadline = performance.now() + 1000 * clock.left;
    const tick = () => {
      const left = Math.max(0, deadline - performance.now()) / 1000;
      Object.assign(find("progress"), { max: clock.allowed, value: left });
      find(".clock span").textContent = `${Math.ceil(left)} s`;
      if (left > 0 && root.isConnected) return;
      clearInterval(ticker);
      input.value = "";
      if (root.isConnected) game.refresh();
    };
    ticker = setInterval(tick, CLOCK_TICK_MS);
    tick();
  }

  find("form").onsubmit = (event) => {
    event.preventDefault();
    game.enter(input.value);
    input.value = "";
  };
  find(".choices").onclick = ({ target }) => target.value && game.enter(target.value);
  find(".restart").onclick = () => game.start(args).then(() => input.focus());
  find(".transcript").onclick = () => game.download("transcript", "yaml");
  return game.resume(args);
}

function player({ name, has_turn, is_out }) {
  return element("li", { "aria-current": has_turn }, is_out ? element("s", {}, name) : name);
}

function drawLine(figure, list, line) {
  figure.hidden = list.hidden = !line;
  if (!line) return;
  const [from, to] = line.open;
  const labelled = [];
  // The latest guesses get their labels first.
  const marks = line.marks.toReversed().map(({ number, at, clue }) => {
    const fits = number.length < 8 && labelled.every((other) => Math.abs(other - at) > LABEL_GAP);
    if (fits) labelled.push(at);
    return element("span", { class: `mark ${clue}`, "--at": at }, element("b", {}, fits ? number : ""));
  });
  figure.ariaLabel = `Number line. Still possible: ${from.number} to ${to.number}`;
  figure.replaceChildren(
    element("div", { class: "track" }, element("span", { class: "open", "--from": from.at, "--to": to.at }), ...marks.reverse()),
    element("div", { class: "ends" }, ...line.ends.map(({ number }) => element("span", {}, number))),
  );
  const chip = ({ number, clue }) => element("li", { class: clue, "aria-label": `${number}, ${clue.replace("-", " ")}` }, number);
  list.replaceChildren(...line.marks.map(chip));
}

function react(card, lines) {
  const tone = lines.map(([first]) => first?.tone).findLast((tone) => ["miss", "win"].includes(tone));
  delete card.dataset.reaction;
  // Reading the layout makes the same animation start again.
  void card.offsetWidth;
  if (tone) card.dataset.reaction = tone;
}
