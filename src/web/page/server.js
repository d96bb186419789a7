// Talks to the server. The types describe its JSON.

import { download, showTrouble } from "./dom.js";
import { playFor } from "./sound.js";

/**
 * @typedef {{ tone: string, text: string }[]} Line
 * @typedef {{ allowed: number, left: number }} Clock Both times are in seconds.
 * @typedef {{ text: string, hint: string | null, choices: string[], clock: Clock | null }} Prompt
 * @typedef {{ name: string, args: string[] }} Listing A game's name, and the arguments that start it.
 * @typedef {(root: HTMLElement, listing: Listing) => Promise<void>} ShowGame What a game's script exports as `show`.
 */

/**
 * @template View
 * @typedef {{ prompt: Prompt | null, log: { lines: Line[], count: number }, view: View }} State
 */

/**
 * Draws a state. `fresh` holds the lines that are new, or is null when the drawing must start afresh.
 * @template View
 * @typedef {(state: State<View>, fresh: Line[] | null) => void} Draw
 */

/**
 * A refusal is thrown, with the server's sentence as its message.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`api/${path}`, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Error("The server does not answer. Is guess serve still running?");
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.headers.get("Content-Type") === "application/json" ? response.json() : response.text();
}

/**
 * One game on the server. Its id is in this tab's storage, so a reload resumes it.
 * @template View
 */
export class Game {
  #name;
  #draw;
  #winSound;
  /** @type {number | null} */
  #linesSeen = null;
  #queue = Promise.resolve();

  /**
   * @param {string} name
   * @param {Draw<View>} draw
   * @param {string} winSound The name of a sound in sound.js.
   */
  constructor(name, draw, winSound = "right") {
    this.#name = name;
    this.#draw = draw;
    this.#winSound = winSound;
  }

  get #path() {
    return `games/${sessionStorage.getItem(this.#name)}`;
  }

  /** @param {string[]} args */
  resume(args) {
    if (!sessionStorage.getItem(this.#name)) return this.start(args);
    return this.refresh().catch((error) => {
      if (error.status !== 404) throw error;
      return this.start(args);
    });
  }

  /** @param {string[]} args */
  start(args) {
    return this.#update(async () => {
      const { id } = await ask("POST", "games", { args });
      if (sessionStorage.getItem(this.#name)) await ask("DELETE", this.#path);
      sessionStorage.setItem(this.#name, id);
      this.#linesSeen = null;
      return ask("GET", this.#path);
    });
  }

  refresh() {
    return this.#update(() => ask("GET", this.#path));
  }

  /** @param {string} line */
  enter(line) {
    showTrouble();
    return this.#update(() => ask("POST", this.#path, { line }));
  }

  /** @param {File} file */
  openRecord(file) {
    showTrouble();
    return this.#update(() => ask("POST", `${this.#path}/record`, file));
  }

  /**
   * @param {string} what
   * @param {string} extension
   */
  async download(what, extension) {
    download(`${this.#name}.${extension}`, await ask("GET", `${this.#path}/${what}`));
  }

  /**
   * Requests go one after another, so that answers keep their order.
   * @param {() => Promise<State<View>>} request
   */
  #update(request) {
    const done = this.#queue.then(request).then((state) => {
      const { lines, count } = state.log;
      const fresh = this.#linesSeen === null ? null : lines.slice(Math.max(0, lines.length - (count - this.#linesSeen)));
      this.#linesSeen = count;
      playFor(fresh ?? [], this.#winSound);
      this.#draw(state, fresh);
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
