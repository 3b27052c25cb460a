// Keeps a board and the kiosk in step: one request at a time, and no typed word lost.

import { Keeping } from "./keeping.js";
import { CONFLICT, PAUSE_BEFORE_RETRYING, get, mayPass, post } from "./server.js";

const PAUSE_BEFORE_SAVING = 700;
const LONGEST_UNSAVED = 5000;

// As far as the kiosk tells words apart.
const tidy = ({ title, text }) => JSON.stringify([title.trim().split(/\s+/), text.trimEnd()]);
const alike = (one, other) => other && tidy(one) === tidy(other);

export class Session {
  #queue = Promise.resolve();
  #previewWaiting = false;
  #pause;
  #deadline;
  #keeping;
  #accepted; // the page's words when they were last saved
  #onKiosk; // the same, as the kiosk holds them
  #unanswered; // words that were sent, and may or may not have been saved

  // `view` has servedWords, words(), setWords(words), held(), show(answer), status(text) and problem(error).
  constructor(address, revision, view) {
    Object.assign(this, { address, revision, view });
    this.#accepted = this.#onKiosk = view.servedWords;
    this.#keeping = new Keeping(address);
  }

  // Takes up words that were typed before this script had loaded, or that a closed page left unsaved.
  start() {
    const left = this.unsaved ? null : this.#keeping.inherit();
    if (left && !alike(left.words, this.#onKiosk)) {
      this.view.setWords(left.words);
      this.#onKiosk = left.onKiosk;
      this.#unanswered = left.unanswered;
      this.revision = -1; // No revision is this one, so the board's words will be compared.
    }
    if (this.unsaved) this.typed();
  }

  get unsaved() {
    const { title, text } = this.view.words();
    return title !== this.#accepted.title || text !== this.#accepted.text || Boolean(this.#unanswered);
  }

  typed() {
    this.#keep();
    this.view.status("Saving…");
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.save(), PAUSE_BEFORE_SAVING);
    this.#deadline ??= setTimeout(() => this.save(), LONGEST_UNSAVED);
    if (this.#previewWaiting) return;
    this.#previewWaiting = true;
    this.#run(async () => {
      this.#previewWaiting = false;
      this.view.show(await this.#postWords("preview", this.view.words()));
    }).catch(this.view.problem);
  }

  // Resolves to whether everything is saved.
  save() {
    return this.#run(() => this.#saveWords()).then(() => true, () => false);
  }

  // Saves, and takes up what has been changed elsewhere.
  refresh() {
    return this.#run(async () => {
      await this.#saveWords();
      await this.#catchUp();
    }).catch(this.view.problem);
  }

  // Any other edit. Words typed before it are saved first.
  edit(path, fields = {}) {
    return this.#run(async () => {
      await this.#saveWords();
      try {
        this.#take(await this.#post(path, fields));
      } catch (error) {
        if (error.status === CONFLICT) await this.#catchUp();
        throw error;
      }
    });
  }

  // Gives up on saving the page's words here. It waits its turn, as a save may be under way.
  abandon() {
    return this.#run(() => {
      this.#accepted = this.view.words();
      this.#unanswered = null;
      this.#keep();
    });
  }

  async #saveWords() {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    try {
      if (this.unsaved) await this.#write();
    } catch (error) {
      this.view.status("Not saved");
      this.view.problem(error);
      if (mayPass(error)) this.#pause = setTimeout(() => this.save(), PAUSE_BEFORE_RETRYING);
      throw error;
    } finally {
      this.#keep();
    }
    if (this.unsaved) this.typed();
    else this.view.status("Saved");
  }

  async #write() {
    if (this.#unanswered) await this.#catchUp();
    const words = (this.#unanswered = this.view.words());
    this.#keep();
    const answer = await this.#postWords("write", words);
    this.revision = answer.revision;
    this.#accepted = words;
    this.#onKiosk = answer.words;
    this.#unanswered = null;
    this.view.show(answer);
  }

  // A change elsewhere to anything but the words is no reason to refuse these.
  #postWords(path, words) {
    return this.#post(path, words).catch(async (error) => {
      if (error.status !== CONFLICT) throw error;
      await this.#catchUp();
      return this.#post(path, this.unsaved ? words : this.view.words());
    });
  }

  async #catchUp() {
    const answer = await get(`${this.address}/latest`);
    const ours = [this.#onKiosk, this.#unanswered, this.view.words()];
    if (this.unsaved && !ours.some((words) => alike(answer.words, words))) {
      throw Object.assign(new Error("These words were changed somewhere else, so yours are not saved."), { status: CONFLICT });
    }
    this.#take(answer);
  }

  // The page takes the kiosk's words, unless it has newer ones of its own.
  #take(answer) {
    const { unsaved } = this;
    this.revision = answer.revision;
    this.#onKiosk = answer.words;
    if (!unsaved && !alike(answer.words, this.view.words())) this.view.setWords(answer.words);
    this.#accepted = unsaved ? answer.words : this.view.words();
    this.view.show(answer);
  }

  #keep() {
    if (this.unsaved) this.#keeping.keep({ words: this.view.words(), onKiosk: this.#onKiosk, unanswered: this.#unanswered });
    else this.#keeping.clear();
  }

  #post(path, fields) {
    return post(`${this.address}/${path}`, { revision: this.revision, held: this.view.held(), ...fields });
  }

  #run(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }
}
