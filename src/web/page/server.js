import { download, showTrouble } from "./dom.js";
import { playFor } from "./sound.js";

// A refusal is thrown, with the server's sentence as its message.
export async function ask(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`api/${path}`, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Error("The server does not answer. Is guess serve still running?");
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.headers.get("Content-Type") === "application/json" ? response.json() : response.text();
}

// One game on the server. Its id is in this tab's storage, so a reload resumes it.
export class Game {
  #name;
  #draw;
  #linesSeen = null;
  #queue = Promise.resolve();

  // `draw` gets the state, and the lines that are new, or null when it must start afresh.
  constructor(name, draw) {
    this.#name = name;
    this.#draw = draw;
  }

  get #path() {
    return `games/${sessionStorage.getItem(this.#name)}`;
  }

  resume(args) {
    if (!sessionStorage.getItem(this.#name)) return this.start(args);
    return this.refresh().catch((error) => {
      if (error.status !== 404) throw error;
      return this.start(args);
    });
  }

  start(args) {
    return this.#update(async () => {
      const { id } = await ask("POST", "games", { args });
      if (sessionStorage.getItem(this.#name)) await ask("DELETE", this.#path);
      sessionStorage.setItem(this.#name, id);
      this.#linesSeen = null;
      return ask("GET", this.#path);
    });
  }

  refresh() {
    return this.#update(() => ask("GET", this.#path));
  }

  enter(line) {
    showTrouble();
    return this.#update(() => ask("POST", this.#path, { line }));
  }

  openRecord(file) {
    showTrouble();
    return this.#update(() => ask("POST", `${this.#path}/record`, file));
  }

  async download(what, extension) {
    download(`${this.#name}.${extension}`, await ask("GET", `${this.#path}/${what}`));
  }

  // Requests go one after another, so that answers keep their order.
  #update(request) {
    const done = this.#queue.then(request).then((state) => {
      const { lines, count } = state.log;
      const fresh = this.#linesSeen === null ? null : lines.slice(Math.max(0, lines.length - (count - this.#linesSeen)));
      this.#linesSeen = count;
      playFor(fresh ?? [], this.#name);
      this.#draw(state, fresh);
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
