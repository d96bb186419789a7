// The countdown of a prompt. The server decides when time is up; this only shows it, and asks.

import { find } from "./dom.js";

/** @import { Clock } from "./server.js" */

const TICK_MS = 100;
// With less than this part of its time left, the clock changes colour.
const URGENT_SHARE = 0.3;

export class Countdown {
  #face;
  #onZero;
  #ticker = 0;

  /**
   * @param {HTMLElement} face
   * @param {() => unknown} onZero
   */
  constructor(face, onZero) {
    this.#face = face;
    this.#onZero = onZero;
  }

  /** @param {Clock | null} clock */
  set(clock) {
    clearInterval(this.#ticker);
    this.#face.hidden = !clock;
    if (!clock) return;
    const deadline = performance.now() + 1000 * clock.left;
    this.#draw(clock);
    this.#ticker = setInterval(() => this.#tick(deadline, clock.allowed), TICK_MS);
  }

  /**
   * @param {number} deadline
   * @param {number} allowed
   */
  #tick(deadline, allowed) {
    const left = Math.max(0, deadline - performance.now()) / 1000;
    this.#draw({ allowed, left });
    if (left > 0 && this.#face.isConnected) return;
    clearInterval(this.#ticker);
    if (this.#face.isConnected) this.#onZero();
  }

  /** @param {Clock} clock */
  #draw({ allowed, left }) {
    this.#face.style.setProperty("--share", String(left / allowed));
    this.#face.classList.toggle("urgent", left / allowed < URGENT_SHARE);
    find(this.#face, "b").textContent = `${Math.ceil(left)} s`;
  }
}
