// The form in which a question is answered. A button, like the field, sends an ordinary input line.

import { element, find, findAs, onButton } from "./dom.js";

/**
 * @typedef {object} Choice
 * @property {string} line What the button enters.
 * @property {string} label
 * @property {string} [detail]
 * @property {"primary" | "quiet"} [look] The primary choice gets the focus.
 *
 * @typedef {object} Field
 * @property {string} submit The label of its button.
 * @property {string} [placeholder]
 * @property {boolean} [takesDigits] Whether a phone should offer its number pad.
 * @property {boolean} [mayBeEmpty]
 * @property {boolean} [isSecondary] Whether the choices come first.
 *
 * @typedef {{ title: string, field?: Field, choices?: Choice[] }} Question
 */

export class AnswerForm {
  #form;
  #input;
  /** @type {Question | null} */
  #question = null;

  /**
   * @param {HTMLElement} form
   * @param {(line: string) => unknown} send
   */
  constructor(form, send) {
    this.#form = form;
    this.#input = findAs(form, "input", HTMLInputElement);
    onButton(find(form, ".choices"), (button) => send(button.value));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim() || this.#question?.field?.mayBeEmpty) send(this.#input.value);
      else this.#input.focus();
    };
  }

  /**
   * The same question again changes nothing, so the focus and a half-typed answer stay.
   * @param {Question | null} question
   */
  ask(question) {
    this.#form.hidden = !question;
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    this.#question = question;
    this.#input.value = "";
    if (!question) return;

    const { title, field, choices = [] } = question;
    const row = find(this.#form, ".typing");
    const buttons = find(this.#form, ".choices");
    find(this.#form, "label").textContent = title;
    buttons.replaceChildren(...choices.map(choiceButton));
    row.hidden = !field;
    if (!field) return;
    this.#input.placeholder = field.placeholder ?? "";
    this.#input.inputMode = field.takesDigits ? "numeric" : "text";
    find(row, "button").textContent = field.submit;
    find(row, "button").classList.toggle("primary", !field.isSecondary);
    // The buttons move and the field stays, so that it keeps the focus.
    if (field.isSecondary) row.before(buttons);
    else row.after(buttons);
  }

  /**
   * Empties the field of a line that the game has taken. Until then, a lost request loses no typing.
   * @param {string} line
   */
  clear(line) {
    if (this.#input.value.startsWith(line)) this.#input.value = this.#input.value.slice(line.length);
  }

  focus() {
    const field = this.#question?.field;
    const choice = this.#form.querySelector(".choices .primary") ?? this.#form.querySelector(".choices button");
    if (field && !field.isSecondary) this.#input.focus();
    else if (choice instanceof HTMLElement) choice.focus();
  }
}

/** @param {Choice} choice */
function choiceButton({ line, label, detail, look }) {
  const button = element("button", { type: "button", value: line, class: look ?? "" }, label);
  if (detail) button.append(element("small", {}, detail));
  return button;
}
