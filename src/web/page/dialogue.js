// A game as text: its log, its prompt and its clock. A game that has no script of its own gets this.

import { element, find, findAs, fromTemplate, logLine, onButton } from "./dom.js";
import { Game } from "./server.js";

/** @import { Clock, Draw, Listing, Prompt, ShowGame } from "./server.js" */

const CLOCK_TICK_MS = 100;

/** @type {ShowGame} */
export function show(root, listing) {
  const card = addDialogue(root);
  card.classList.add("plain-text");
  return playDialogue(card, listing, () => {});
}

/**
 * Adds the card in which a dialogue is played, and returns it.
 * @param {HTMLElement} root
 */
export function addDialogue(root) {
  root.append(fromTemplate("dialogue"));
  return find(root, ".dialogue");
}

/**
 * @template View
 * @param {HTMLElement} card
 * @param {Listing} listing
 * @param {Draw<View>} drawView Draws whatever the game shows beside its text.
 */
export function playDialogue(card, { name, args }, drawView) {
  const input = findAs(card, "input", HTMLInputElement);
  const log = find(card, ".log");
  const game = new Game(name, draw);
  let ticker = 0;

  /** @type {Draw<View>} */
  function draw(state, fresh) {
    drawView(state, fresh);
    // Only new lines are added, so a screen reader says only those.
    if (fresh) log.append(...fresh.map(logLine));
    else log.replaceChildren(...state.log.lines.map(logLine));
    drawPrompt(state.prompt);
    runClock(state.prompt?.clock ?? null);
    log.scrollTop = log.scrollHeight;
  }

  /** @param {Prompt | null} prompt */
  function drawPrompt(prompt) {
    find(card, "form").hidden = !prompt;
    find(card, "label").textContent = prompt?.text ?? "";
    input.placeholder = prompt?.hint ?? "";
    const choices = (prompt?.choices ?? []).map((word) => element("button", { type: "button", value: word }, word));
    find(card, ".choices").replaceChildren(...choices);
    find(card, ".restart").classList.toggle("primary", !prompt);
    if (document.activeElement === document.body && matchMedia("(hover: hover)").matches) input.focus();
  }

  /**
   * The server decides when time is up. This only shows it, and asks.
   * @param {Clock | null} clock
   */
  function runClock(clock) {
    clearInterval(ticker);
    find(card, ".clock").hidden = !clock;
    if (!clock) return;
    const deadline = performance.now() + 1000 * clock.left;
    const tick = () => {
      const left = Math.max(0, deadline - performance.now()) / 1000;
      Object.assign(find(card, "progress"), { max: clock.allowed, value: left });
      find(card, ".clock span").textContent = `${Math.ceil(left)} s`;
      if (left > 0 && card.isConnected) return;
      clearInterval(ticker);
      input.value = "";
      if (card.isConnected) game.refresh();
    };
    ticker = setInterval(tick, CLOCK_TICK_MS);
    tick();
  }

  find(card, "form").onsubmit = (event) => {
    event.preventDefault();
    game.enter(input.value);
    input.value = "";
  };
  onButton(find(card, ".choices"), (button) => game.enter(button.value));
  find(card, ".restart").onclick = () => game.start(args).then(() => input.focus());
  find(card, ".transcript").onclick = () => game.download("transcript", "yaml");
  return game.resume(args);
}
