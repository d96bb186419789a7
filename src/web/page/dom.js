// Text reaches the page only as text nodes, never as markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // The content security policy forbids style attributes, but not properties.
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function fromTemplate(id) {
  return document.getElementById(id).content.cloneNode(true);
}

export function logLine(spans) {
  return element("p", {}, ...spans.map(({ tone, text }) => element("span", { class: tone }, text)));
}

export function showTrouble(message = "") {
  document.getElementById("trouble").textContent = message;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
