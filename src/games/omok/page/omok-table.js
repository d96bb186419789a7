// Holds what the page shows of the game, and turns the player's wishes into inputs.
//
// Steps are drawn at once, and the server follows. While it is busy, only the latest step is kept for it,
// so a held arrow key builds up no queue, and a game can be stepped through while it is reviewed.

import { Game } from "./game.js";
import { backupOf, summaryOf } from "./omok-backup.js";
import { inputFor, placeAfter, placeOf, positionAt } from "./omok-position.js";
import { showNotice } from "./status.js";

/**
 * @import { Place, Position } from "./omok-position.js"
 * @import { View } from "./omok-view.js"
 * @import { Line, Progress, State } from "./server.js"
 *
 * @typedef {object} Scene All that the parts of the page draw.
 * @property {View} view
 * @property {Position} position
 * @property {boolean} isSettled Whether the view is of this position, so that its marks belong to it.
 * @property {boolean} isBusy Whether an input other than a step waits for its answer.
 * @property {Answer | null} answer To the latest input, while its position is shown.
 * @property {string | null} aimed The point that a finger has chosen, and not yet played.
 * @property {string | null} pending The move that waits for the server's answer.
 * @property {number | null} chosenLine Which of the engine's lines the player has picked.
 *
 * @typedef {{ input: string, lines: Line[] }} Answer
 */

export class Table {
  /** @type {Scene | null} Null until the server has sent a view. */
  scene = null;
  /** @type {Progress<View> | null} Of thinking that can be stopped. */
  progress = null;

  #game;
  #draw;
  /** @type {View | null} */
  #view = null;
  /** @type {Place | null} Where the player has stepped to, since the last input of another kind. */
  #wanted = null;
  /** @type {Promise<void> | null} */
  #stepping = null;
  /** @type {Promise<void> | null} */
  #acting = null;
  #isReplacing = false;
  /** @type {Pick<Scene, "answer" | "aimed" | "pending" | "chosenLine">} */
  #details = noDetails();

  /**
   * @param {HTMLElement} root
   * @param {import("./game.js").Listing} listing
   * @param {() => void} draw Is called whenever `scene` or `progress` has changed.
   */
  constructor(root, listing, draw) {
    this.#draw = draw;
    /** @type {Game<View>} */
    const game = new Game(root, listing.name, {
      draw: (state, fresh) => this.#takeState(state, fresh),
      showProgress: (progress) => this.#takeProgress(progress),
      summary: ({ view }) => summaryOf(view),
      backup: async ({ view }) => backupOf(view, listing, await game.fetchText("record/sgf")),
      isMuted: () => this.#stepping !== null,
      winSound: "win",
      hasOwnWaitingSign: true,
    });
    this.#game = game;
  }

  /** @param {string[]} args They start a game if this tab has none. */
  resume(args) {
    return this.#act(() => this.#game.resume(args));
  }

  /** @param {string[]} inputs They are dropped if the game is busy, being meant for another position. */
  enter(...inputs) {
    return this.#act(async () => {
      for (const input of inputs) await this.#game.enter(input);
    });
  }

  /** @param {string} point */
  play(point) {
    return this.#act(() => {
      const isForbidden = this.#view?.rows.flat().some(({ name, foul }) => name === point && foul);
      this.#change({ pending: isForbidden ? null : point });
      return this.#game.enter(point);
    });
  }

  /** @param {number} count Negative to go back. */
  step(count) {
    if (this.scene) this.goTo(placeAfter(this.scene.view, this.scene.position, count));
  }

  /** @param {Place} place */
  goTo(place) {
    const shown = this.scene?.position.place;
    if (shown?.number === place.number && shown.isSideLine === place.isSideLine) return;
    this.#wanted = place;
    this.#change(noDetails());
    this.#letServerFollow();
  }

  /** Whether the server has yet to answer something, a step included. */
  get isWaiting() {
    return this.#acting !== null || this.#stepping !== null || Boolean(this.#nextStep());
  }

  /** Whether the player has stepped since the last input of another kind. */
  get hasStepped() {
    return this.#wanted !== null;
  }

  /** @param {string | null} point */
  aim(point) {
    this.#change({ aimed: point });
  }

  /** @param {number | null} index */
  chooseLine(index) {
    this.#change({ chosenLine: index });
  }

  stopThinking() {
    return this.#game.stopThinking();
  }

  /**
   * Puts another game in this one's place, without waiting for a review to finish.
   * @param {(game: Game<View>) => Promise<void>} replace
   */
  async replace(replace) {
    this.#isReplacing = true;
    while (this.#acting) await Promise.allSettled([this.#acting]);
    this.#isReplacing = false;
    await this.#act(() => replace(this.#game));
  }

  /**
   * @param {string} what `transcript`, or a record such as `record/sgf`.
   * @param {string} extension
   */
  download(what, extension) {
    return this.#game.download(what, extension);
  }

  /** @param {() => Promise<void>} request */
  async #act(request) {
    if (this.#acting) return;
    this.#acting = this.#afterSteps(request).finally(() => {
      this.#acting = null;
      this.progress = null;
      this.#change({ pending: null });
      this.#letServerFollow();
    });
    this.#change({ aimed: null });
    await this.#acting;
  }

  /** @param {() => Promise<void>} request */
  async #afterSteps(request) {
    await this.#stepping;
    this.#wanted = null;
    this.#details.answer = null;
    await request();
  }

  #letServerFollow() {
    if (this.#acting || this.#stepping || !this.#nextStep()) return;
    this.#stepping = this.#sendSteps().finally(() => {
      this.#stepping = null;
      this.#redraw();
    });
  }

  /** If a step fails, or does not arrive, the page goes back to what the server shows. */
  async #sendSteps() {
    for (let input = this.#nextStep(); input; input = this.#nextStep()) {
      const sent = this.#wanted;
      try {
        await this.#game.enter(input);
      } catch (error) {
        this.#wanted = null;
        throw error;
      }
      if (this.#wanted === sent && this.#nextStep()) this.#wanted = null;
    }
  }

  #nextStep() {
    return this.#view && this.#wanted && inputFor(this.#view, this.#wanted);
  }

  /**
   * @param {State<View>} state
   * @param {Line[] | null} fresh
   */
  #takeState({ view, log }, fresh) {
    this.#view = view;
    this.progress = null;
    const notices = noticesIn(fresh ?? []);
    if (notices) showNotice(notices);
    this.#change({ ...noDetails(), answer: this.#wanted ? null : latestAnswer(log.lines) });
    this.#letServerFollow();
  }

  /** @param {Progress<View> | null} progress */
  #takeProgress(progress) {
    this.progress = progress;
    this.#view = progress?.view ?? this.#view;
    if (progress && this.#isReplacing) this.stopThinking();
    this.#redraw();
  }

  /** @param {Partial<Scene>} details */
  #change(details) {
    Object.assign(this.#details, details);
    this.#redraw();
  }

  #redraw() {
    const view = this.#view;
    this.scene = view && {
      view,
      position: positionAt(view, this.#wanted ?? placeOf(view)),
      isSettled: !this.#nextStep(),
      isBusy: this.#acting !== null,
      ...this.#details,
    };
    this.#draw();
  }
}

/**
 * What a game's lines say beside its text, as one paragraph.
 * @param {Line[]} lines
 */
export function noticesIn(lines) {
  const notices = lines.flat().filter(({ tone }) => tone === "notice");
  return notices.map(({ text }) => text).join(" ");
}

function noDetails() {
  return { answer: null, aimed: null, pending: null, chosenLine: null };
}

/**
 * @param {Line[]} lines
 * @returns {Answer | null}
 */
function latestAnswer(lines) {
  const index = lines.findLastIndex(([first]) => first?.tone === "prompt");
  return index < 0 ? null : { input: lines[index][1]?.text ?? "", lines: lines.slice(index + 1) };
}
