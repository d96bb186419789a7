// The player's settings: applying them to the page, and the form that changes them.

import { field, find, findAs, fromTemplate } from "./dom.js";
import { ask } from "./server.js";
import { showTrouble, withWaitingSign } from "./status.js";

/** @typedef {Record<string, string | null>} Settings The keys are those of settings.yaml. */

// The browser keeps a copy, so that no page waits for the file, and other tabs hear of a change.
const COPY_KEY = "settings";
// Above this brightness, of 255, a background needs dark text.
const LIGHT_FROM = 140;

/** @returns {Settings} */
export function currentSettings() {
  return JSON.parse(localStorage.getItem(COPY_KEY) ?? "{}");
}

/** Applies the settings now, and again whenever another tab changes them. */
export function followSettings() {
  apply(currentSettings());
  addEventListener("storage", ({ key }) => {
    if (key === COPY_KEY) apply(currentSettings());
  });
  return load();
}

/** @param {HTMLElement} root */
export async function showSettings(root) {
  await withWaitingSign(load());
  root.append(fromTemplate("settings-view"));
  const form = findAs(root, "form", HTMLFormElement);
  const hasBackground = findAs(form, "[name=has_background]", HTMLInputElement);
  const background = field(form, "background");
  const status = find(form, ".saved");
  // Changes go one after another, so that the last one stands.
  let saving = Promise.resolve();

  function fill() {
    const { background: colour, ...others } = currentSettings();
    for (const [name, value] of Object.entries(others)) field(form, name).value = value ?? "";
    hasBackground.checked = Boolean(colour);
    if (colour) background.value = colour;
  }

  /**
   * @param {HTMLInputElement | HTMLSelectElement} changed
   * @returns {Settings}
   */
  function changeOf(changed) {
    if (changed === hasBackground) return { background: hasBackground.checked ? background.value : null };
    return { [changed.name]: changed.value || null };
  }

  /** @param {Settings} change */
  async function save(change) {
    status.textContent = "";
    showTrouble("");
    try {
      adopt((await withWaitingSign(ask("PATCH", "settings", change))).settings);
      status.textContent = "Saved.";
    } catch (error) {
      showTrouble(`Not saved. ${error instanceof Error ? error.message : error}`);
    }
    fill();
  }

  form.onchange = ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const change = changeOf(target);
    saving = saving.then(() => save(change));
  };
  fill();
}

async function load() {
  const { settings, mistake } = await ask("GET", "settings");
  adopt(settings);
  if (mistake) showTrouble(mistake);
}

/** @param {Settings} settings */
function adopt(settings) {
  localStorage.setItem(COPY_KEY, JSON.stringify(settings));
  apply(settings);
}

/** @param {Settings} settings */
function apply({ theme, background = null, font, font_size, sound, animation }) {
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
