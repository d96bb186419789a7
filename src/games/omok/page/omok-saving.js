// Saving the game as a record, and downloading its transcript.

import { find, findAs } from "./dom.js";
import { showNotice, showTrouble, withWaitingSign } from "./status.js";

/** @import { Table } from "./omok-table.js" */

/**
 * A download waits for the engine to finish thinking, and shows that it does.
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function mountSaving(root, table) {
  const format = findAs(root, ".format", HTMLSelectElement);

  find(root, ".save").onclick = async () => {
    const extension = format.value;
    const loss = table.scene?.view.losses[extension];
    if (loss && !loss.can_save) {
      showTrouble(loss.message);
      return;
    }
    await withWaitingSign(table.download(`record/${extension}`, extension));
    if (loss) showNotice(`Saved. ${loss.message}`);
  };
  find(root, ".transcript").onclick = () => withWaitingSign(table.download("transcript", "yaml"));
}
