// One game on the server, as a game's script plays it. It outlasts a reload, and a lost server.

import { download } from "./dom.js";
import { closeGame, openRecord } from "./records.js";
import { savedGame } from "./saved.js";
import { ask, NoAnswer, Refusal } from "./server.js";
import { playFor } from "./sound.js";
import { clearStatus, showNotice, withWaitingSign } from "./status.js";

/**
 * @import { Backup } from "./saved.js"
 * @import { Line, Progress, State } from "./server.js"
 * @typedef {{ name: string, title: string, args: string[] }} Listing `args` start the game with no options.
 * @typedef {(root: HTMLElement, listing: Listing) => Promise<void>} ShowGame What a game's script exports as `show`.
 */

/**
 * Draws a state. `fresh` holds the lines that are new, or is null when the drawing must start afresh.
 * @template View
 * @typedef {(state: State<View>, fresh: Line[] | null) => void} Draw
 */

/**
 * @template View
 * @typedef {object} Hooks
 * @property {Draw<View>} draw
 * @property {(state: State<View>) => string | null} [summary] A few words on a game in progress, or else
 *   null. With them, the home screen offers to go on.
 * @property {(state: State<View>) => Backup | null | Promise<Backup | null>} [backup] Lets the game go on when
 *   the server has lost it, and in a duplicated tab. Without one, a new game starts, and a notice says why.
 * @property {(progress: Progress<View> | null) => void} [showProgress] Is called again and again while an
 *   answer is slow.
 * @property {() => boolean} [isMuted] Whether the state that has just come is to make no sound.
 * @property {string} [winSound] The name of a sound in sound.js.
 * @property {boolean} [hasOwnWaitingSign] Whether the script itself shows that an answer is slow.
 */

const ENDED = "Your last game has ended: the server was restarted, or the game was left for hours. This is a new one.";
const DUPLICATED = "The game that you were playing stays in its own tab. This is a new one.";

/** @template View */
export class Game {
  #root;
  #name;
  #hooks;
  #saved;
  /** @type {string[]} What starts a game in place of a lost one that has no backup. */
  #args = [];
  /** @type {number | null} */
  #linesSeen = null;
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} root Where the game is shown. Once that has left the page, nothing is retried.
   * @param {string} name
   * @param {Hooks<View>} hooks
   */
  constructor(root, name, hooks) {
    this.#root = root;
    this.#name = name;
    this.#hooks = hooks;
    this.#saved = savedGame(name);
  }

  /**
   * Shows this tab's game. If it has none, `args` start one.
   * @param {string[]} args
   */
  resume(args) {
    this.#args = args;
    return this.#update(async () => {
      await this.#saved.claim();
      return this.#carryOn(() => this.#fetchState());
    });
  }

  /**
   * Starts a game in place of the present one.
   * @param {string[]} args
   */
  start(args) {
    clearStatus();
    return this.#update(async () => {
      await this.#open(args);
      this.#args = args;
      return this.#fetchState();
    });
  }

  /**
   * Takes a game that records.js has opened, in place of the present one.
   * @param {string} id
   */
  switchTo(id) {
    clearStatus();
    return this.#update(async () => {
      await this.#replace(id);
      return this.#fetchState();
    });
  }

  refresh() {
    return this.#update(() => this.#carryOn(() => this.#fetchState()));
  }

  /** @param {string} line */
  enter(line) {
    clearStatus();
    return this.#update(() => this.#carryOn(() => ask("POST", this.#path, { line }, this.#hooks.showProgress)));
  }

  /** Stops the thinking that `showProgress` has told of. It does not wait for other requests. */
  async stopThinking() {
    await ask("POST", `${this.#path}/stop`);
  }

  /**
   * Does not wait for other requests, so the `backup` hook may call it.
   * @param {string} what `transcript`, or a record such as `record/sgf`.
   * @returns {Promise<string>}
   */
  fetchText(what) {
    return ask("GET", `${this.#path}/${what}`);
  }

  /**
   * @param {string} what As for `fetchText`.
   * @param {string} extension
   */
  async download(what, extension) {
    clearStatus();
    await this.refresh();
    download(`${this.#name}.${extension}`, await this.fetchText(what));
  }

  get #path() {
    return `games/${this.#saved.id}`;
  }

  /** @returns {Promise<State<View>>} */
  #fetchState() {
    return ask("GET", this.#path, undefined, this.#hooks.showProgress);
  }

  /**
   * Makes a request of the game. If the game is lost, the request goes to its restored copy.
   * A new game does not get it, since it was meant for the old one.
   * @param {() => Promise<State<View>>} request
   */
  async #carryOn(request) {
    try {
      if (this.#saved.id) return await request();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
    }
    if (await this.#restore()) return request();

    const { isDuplicate, progress } = this.#saved;
    const wasPlaying = progress.summary !== null || this.#linesSeen !== null;
    await this.#open(this.#args);
    if (isDuplicate) showNotice(DUPLICATED);
    else if (wasPlaying) showNotice(ENDED);
    return this.#fetchState();
  }

  /** Returns whether there was a backup that the server would take. */
  async #restore() {
    const { backup } = this.#saved.progress;
    if (!backup) return false;
    try {
      const { id } = await openRecord(backup.args, new Blob([backup.record]));
      if (!id) return false;
      for (const line of backup.lines ?? []) await ask("POST", `games/${id}`, { line });
      await this.#replace(id);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** @param {string[]} args */
  async #open(args) {
    const { id } = await ask("POST", "games", { args });
    await this.#replace(id);
  }

  /**
   * The old game is given up only now that the new one is ready.
   * @param {string} id
   */
  async #replace(id) {
    const oldId = this.#saved.id;
    await this.#saved.replace(id);
    this.#linesSeen = null;
    if (oldId) await closeGame(oldId);
  }

  /**
   * Requests go one after another, so that answers keep their order.
   * @param {() => Promise<State<View>>} request
   */
  #update(request) {
    const done = this.#queue.then(async () => {
      const answer = request();
      await this.#show(await (this.#hooks.hasOwnWaitingSign ? answer : withWaitingSign(answer)));
    });
    this.#queue = done.catch((error) => {
      if (error instanceof NoAnswer) error.isOver.then(() => this.#catchUp());
    });
    return done;
  }

  /** A game that was never drawn is left to main.js, which shows its section again. */
  async #catchUp() {
    if (this.#root.isConnected && this.#linesSeen !== null) await this.refresh();
  }

  /** @param {State<View>} state */
  async #show(state) {
    const { draw, summary, backup, isMuted, winSound = "right" } = this.#hooks;
    const fresh = this.#takeFreshLines(state.log);
    if (!isMuted?.()) playFor(fresh ?? [], winSound);
    draw(state, fresh);
    this.#saved.remember({ summary: summary?.(state) ?? null, backup: (await backup?.(state)) ?? null });
  }

  /** @param {State<View>["log"]} log */
  #takeFreshLines({ lines, count }) {
    const seen = this.#linesSeen;
    this.#linesSeen = count;
    if (seen === null) return null;
    return lines.slice(Math.max(0, lines.length - (count - seen)));
  }
}
