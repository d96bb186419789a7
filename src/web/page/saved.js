// What the browser remembers of each game, and which tab a game belongs to.
//
// A tab's own storage survives a reload, but a duplicated tab gets a copy of it. So a tab also holds
// a lock on each game's id, which no copy can get. The storage that all tabs share keeps the latest
// game in progress, so that a new tab can go on with it once its own tab is closed.

/**
 * @typedef {object} Backup What it takes to set a game up again on a server that does not know it.
 * @property {string[]} args The arguments that start it.
 * @property {string} record The text of a record, which is then opened.
 * @property {string[]} [lines] Inputs that are entered after that.
 *
 * @typedef {object} Progress
 * @property {string | null} summary What the home screen says of it, or null if it is not in progress.
 * @property {Backup | null} backup
 */

// After a reload, the old page may take a moment to let go of its locks.
const RELOAD_PATIENCE_MS = 1000;
/** @type {Progress} */
const NO_PROGRESS = { summary: null, backup: null };

/** @type {Map<string, SavedGame>} */
const savedGames = new Map();

/**
 * Returns this tab's memory of a game.
 * @param {string} name
 */
export function savedGame(name) {
  const saved = savedGames.get(name) ?? new SavedGame(name);
  savedGames.set(name, saved);
  return saved;
}

class SavedGame {
  #name;
  #progressKey;
  /** @type {{ id: string, release: () => void } | null} */
  #lock = null;
  #claiming = Promise.resolve();
  /** Whether the game that this tab remembered has turned out to be another tab's. */
  isDuplicate = false;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#progressKey = `${name} progress`;
  }

  /** The game's id on the server. It can be trusted once `claim` has finished. */
  get id() {
    return sessionStorage.getItem(this.#name);
  }

  /** @returns {Progress} */
  get progress() {
    return this.#read(sessionStorage) ?? NO_PROGRESS;
  }

  /** Makes sure that no other tab plays this tab's game, or takes over one that was left. */
  claim() {
    this.#claiming = this.#claiming.then(() => (this.id ? this.#claimOwn(this.id) : this.#claimLeft()));
    return this.#claiming;
  }

  /**
   * Takes a game that has just been started, in place of the old one.
   * @param {string} id
   */
  async replace(id) {
    this.#forgetShared();
    await this.#hold(id, { ifAvailable: true });
    sessionStorage.setItem(this.#name, id);
    this.isDuplicate = false;
  }

  /** @param {Progress} progress */
  remember(progress) {
    try {
      this.#write(progress);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
      // An older backup must not stay, or it would later pass for this game.
      this.#write({ ...progress, backup: null });
    }
  }

  /** @param {Progress} progress */
  #write(progress) {
    const text = JSON.stringify({ ...progress, id: this.id });
    sessionStorage.setItem(this.#progressKey, text);
    if (progress.summary) localStorage.setItem(this.#progressKey, text);
    else this.#forgetShared();
  }

  /** @param {string} id */
  async #claimOwn(id) {
    if (this.#lock?.id === id) return;
    if (await this.#hold(id, { signal: AbortSignal.timeout(RELOAD_PATIENCE_MS) })) return;
    this.isDuplicate = true;
    sessionStorage.removeItem(this.#name);
    if (!this.progress.backup) sessionStorage.removeItem(this.#progressKey);
  }

  async #claimLeft() {
    const left = this.#read(localStorage);
    if (!left || this.progress.backup) return;
    if (!(await this.#hold(left.id, { ifAvailable: true }))) return;
    sessionStorage.setItem(this.#name, left.id);
    this.remember(left);
  }

  /**
   * Trades this tab's lock for the lock on `id`. Resolves to false if another tab has that.
   * @param {string} id
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #hold(id, options) {
    return new Promise((resolve) => {
      /** @param {Lock | null} lock */
      const keep = (lock) => {
        resolve(Boolean(lock));
        if (!lock) return;
        this.#lock?.release();
        // The browser keeps the lock until this promise resolves, or the page goes.
        return new Promise((release) => {
          this.#lock = { id, release: () => release(null) };
        });
      };
      navigator.locks.request(id, options, keep).catch(() => resolve(false));
    });
  }

  #forgetShared() {
    if (this.#read(localStorage)?.id === this.id) localStorage.removeItem(this.#progressKey);
  }

  /**
   * @param {Storage} storage
   * @returns {(Progress & { id: string }) | null}
   */
  #read(storage) {
    return JSON.parse(storage.getItem(this.#progressKey) ?? "null");
  }
}
