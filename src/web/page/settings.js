// The player's settings: applying them to the page, and the form that changes them.

import { field, find, findAs, formValues, fromTemplate, showTrouble } from "./dom.js";
import { ask } from "./server.js";

/** @typedef {Record<string, string | null>} Settings The keys are those of settings.yaml. */

// Above this brightness, of 255, a background needs dark text.
const LIGHT_FROM = 140;

/** @returns {Promise<Settings>} */
export async function loadSettings() {
  const { settings, mistake } = await ask("GET", "settings");
  apply(settings);
  showTrouble(mistake);
  return settings;
}

/** @param {HTMLElement} root */
export async function showSettings(root) {
  const settings = await loadSettings();
  root.append(fromTemplate("settings-view"));
  const form = findAs(root, "form", HTMLFormElement);
  const hasBackground = findAs(form, "[name=has_background]", HTMLInputElement);
  for (const [name, value] of Object.entries(settings)) if (value) field(form, name).value = value;
  hasBackground.checked = Boolean(settings.background);

  form.onchange = async ({ target }) => {
    if (target === field(form, "background")) hasBackground.checked = true;
    const { has_background, background, difficulty, ...others } = Object.fromEntries(formValues(form));
    const changed = { ...others, background: has_background ? background : null, difficulty: difficulty || null };
    const status = find(form, ".saved");
    apply(changed);
    status.textContent = "";
    await ask("PUT", "settings", changed);
    status.textContent = "Saved.";
  };
}

/** @param {Settings} settings */
function apply({ theme, background, font, font_size, sound, animation }) {
  const page = document.documentElement;
  Object.assign(page.dataset, { theme, font, fontSize: font_size, sound, animation });
  page.style.setProperty("--page", background);
  page.style.setProperty("--page-ink", background && (brightness(background) > LIGHT_FROM ? "#000" : "#fff"));
}

/** @param {string} colour */
function brightness(colour) {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
