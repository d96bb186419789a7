// The arcade game: the number line, with the high scores beside it.

import { element } from "./dom.js";
import { showNumbers } from "./numbers.js";
import { fetchScores, highScores } from "./scores.js";

/** @import { ShowGame } from "./server.js" */

/** @type {ShowGame} */
export function show(root, listing) {
  const side = element("aside");
  const started = showNumbers(root, listing, async ({ prompt }, fresh) => {
    // The game adds no score while its clock runs.
    if (!fresh || !prompt?.clock) side.replaceChildren(...highScores(await fetchScores()));
  });
  root.append(side);
  return started;
}
