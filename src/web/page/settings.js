import { fromTemplate, showTrouble } from "./dom.js";
import { ask } from "./server.js";

// Above this brightness, of 255, a background needs dark text.
const LIGHT_FROM = 140;

export async function loadSettings() {
  const { settings, mistake } = await ask("GET", "settings");
  apply(settings);
  showTrouble(mistake);
  return settings;
}

export async function showSettings(root) {
  const settings = await loadSettings();
  root.append(fromTemplate("settings-view"));
  const form = root.querySelector("form");
  for (const [name, value] of Object.entries(settings)) if (value) form[name].value = value;
  form.has_background.checked = Boolean(settings.background);

  form.onchange = async ({ target }) => {
    if (target === form.background) form.has_background.checked = true;
    const { has_background, background, difficulty, ...others } = Object.fromEntries(new FormData(form));
    const changed = { ...others, background: has_background ? background : null, difficulty: difficulty || null };
    const status = form.querySelector(".saved");
    apply(changed);
    status.textContent = "";
    await ask("PUT", "settings", changed);
    status.textContent = "Saved.";
  };
}

function apply({ theme, background, font, font_size, sound, animation }) {
  const page = document.documentElement;
  Object.assign(page.dataset, { theme, font, fontSize: font_size, sound, animation });
  page.style.setProperty("--page", background);
  page.style.setProperty("--page-ink", background && (brightness(background) > LIGHT_FROM ? "#000" : "#fff"));
}

function brightness(colour) {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
