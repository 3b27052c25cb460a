// Keeps a board and the kiosk in step: one request at a time, and no typed word left unsaved.

import { post } from "./server.js";

const PAUSE_BEFORE_SAVING = 700;
const LONGEST_UNSAVED = 5000;
const PAUSE_BEFORE_RETRYING = 3000;

export class Session {
  #queue = Promise.resolve();
  #previewWaiting = false;
  #pause;
  #deadline;
  #saved;

  // `view` has servedWords, words(), show(answer, { replaceWords }), status(text), problem(error).
  constructor(address, revision, view) {
    Object.assign(this, { address, revision, view });
    this.#saved = JSON.stringify(view.servedWords);
    // A slow tablet lets someone type before this script has loaded.
    if (this.unsaved) this.typed();
  }

  get unsaved() {
    return JSON.stringify(this.view.words()) !== this.#saved;
  }

  typed() {
    this.view.status("Saving…");
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.save(), PAUSE_BEFORE_SAVING);
    this.#deadline ??= setTimeout(() => this.save(), LONGEST_UNSAVED);
    if (this.#previewWaiting) return;
    this.#previewWaiting = true;
    this.#run(async () => {
      this.#previewWaiting = false;
      this.view.show(await this.#post("preview", this.view.words()));
    }).catch((error) => this.view.problem(error));
  }

  // Resolves to whether everything is saved.
  save() {
    return this.#run(() => this.#saveWords()).then(() => true, () => false);
  }

  // Any other edit. Words typed before it are saved first.
  edit(path, fields = {}) {
    return this.#run(async () => {
      await this.#saveWords();
      const answer = await this.#post(path, fields);
      const replaceWords = !this.unsaved;
      this.view.show(answer, { replaceWords });
      if (replaceWords) this.#saved = JSON.stringify(this.view.words());
      this.view.status(this.unsaved ? "Saving…" : "Saved");
    });
  }

  abandon() {
    this.#saved = JSON.stringify(this.view.words());
  }

  async #saveWords() {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    if (this.unsaved) {
      const words = this.view.words();
      try {
        this.view.show(await this.#post("edit/write", words));
      } catch (error) {
        this.view.status("Not saved");
        this.view.problem(error);
        if (!error.status || error.status >= 500) this.#pause = setTimeout(() => this.save(), PAUSE_BEFORE_RETRYING);
        throw error;
      }
      this.#saved = JSON.stringify(words);
    }
    if (this.unsaved) this.typed();
    else this.view.status("Saved");
  }

  async #post(path, fields) {
    const answer = await post(`${this.address}/${path}`, { ...fields, revision: this.revision });
    this.revision = answer.revision;
    return answer;
  }

  #run(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }
}
