// The one place where the page says that something went wrong, has changed, or is taking a while.

import { find } from "./dom.js";

// An answer that comes sooner needs no sign.
const WAITING_SIGN_DELAY_MS = 500;

const status = find(document, "#status");
const trouble = find(status, "#trouble");
const notice = find(status, "#notice");
const waiting = find(status, "#waiting");
const usualPlace = find(document, "#status-bar");
let slowRequests = 0;

/** @param {string} message */
export function showTrouble(message) {
  trouble.textContent = message;
}

/**
 * Takes a message down, unless another has replaced it.
 * @param {string} message
 */
export function withdrawTrouble(message) {
  if (trouble.textContent?.endsWith(message)) showTrouble("");
}

/** @param {string} message */
export function showNotice(message) {
  notice.textContent = message;
}

export function clearStatus() {
  showTrouble("");
  showNotice("");
}

/**
 * Moves the messages to where the player is looking. Their usual place is the top of the window.
 * @param {HTMLElement} place
 */
export function placeStatus(place = usualPlace) {
  place.append(status);
}

/**
 * Shows a sign of waiting if the work is slow.
 * @template Result
 * @param {Promise<Result>} work
 */
export async function withWaitingSign(work) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    countSlowRequests(+1);
  }, WAITING_SIGN_DELAY_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow) countSlowRequests(-1);
  }
}

/** @param {number} change */
function countSlowRequests(change) {
  slowRequests += change;
  waiting.textContent = slowRequests ? "Waiting for the server…" : "";
}
