// Asks before something is given up.

import { find, findAs, onButton } from "./dom.js";

const dialog = findAs(document, "#confirm", HTMLDialogElement);
onButton(dialog, (button) => dialog.close(button.value));
addEventListener("hashchange", () => dialog.close());

/**
 * Resolves to whether the player agrees. Escape, and leaving the section, mean no.
 * @param {{ title: string, detail: string, yes: string, no?: string }} words `yes` and `no` label the buttons.
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ title, detail, yes, no = "Keep playing" }) {
  find(dialog, "h2").textContent = title;
  find(dialog, "p").textContent = detail;
  find(dialog, "[value=confirm]").textContent = yes;
  find(dialog, "[value=cancel]").textContent = no;
  dialog.returnValue = "cancel";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "confirm"), { once: true });
  });
}
