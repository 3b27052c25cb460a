// A board on the screen: which view it is in, which card is in hand, and what each control does.
import { post } from "./box.js";
import * as places from "./places.js";
import { isRepeat } from "./presses.js";
import * as speech from "./speech.js";
import { Ticks } from "./ticks.js";
import { toggleTimer } from "./timer.js";

const RAIL = 5;
const FETCHED_AHEAD = 8;
const SLACK = 20;
const SHRINKINGS = [1, 0.85, 0.7, 0.55];
const MOST_CARDS_FITTED = 6;
const SCROLLED_SHARE = 0.6;
const DAY_CHECK = 30_000;

const hiddenPart = () => document.documentElement.scrollHeight - innerHeight;

export class Deck {
  // `photo`, where there is one, has an `address`, and can find the `partAt` a touch and `read` it.
  constructor(element, photo) {
    Object.assign(this, { element, photo, view: "all", home: "all", index: 0, scroll: 0 });
    this.sources = this.cards.map((card) => card.outerHTML);
    this.ticks = new Ticks(element.dataset.key, () => [...element.querySelectorAll(".tick input")]);
    this.closing = new AbortController();
    this.daily = setInterval(() => this.checkDay(), DAY_CHECK);
    this.one(".frame img")?.addEventListener("load", () => this.fit());
    if (photo?.address) this.one(".frame img").src = photo.address;
    this.one("[data-closer]")?.toggleAttribute("hidden", !photo);
    const { signal } = this.closing;
    element.addEventListener("click", (event) => this.pressed(event));
    element.addEventListener("change", () => this.ticks.save());
    for (const type of ["pointerover", "focusin"]) {
      element.addEventListener(type, ({ target }) => this.view === "all" && this.locate(target.closest(".card")));
    }
    addEventListener("keydown", (event) => this.keyed(event), { signal });
    for (const type of ["scroll", "resize"]) addEventListener(type, () => this.offerMore(), { signal });
    new ResizeObserver(() => this.offerMore()).observe(element);
    addEventListener("visibilitychange", () => this.checkDay(), { signal });
  }

  one(selector) {
    return this.element.querySelector(selector);
  }

  get cards() {
    return [...this.one(".cards").children];
  }

  // A heading with no picture is shown above the card that follows it, not alone.
  get steps() {
    const steps = this.cards.filter((card) => !card.matches(".heading.plain"));
    return steps.length ? steps : this.cards;
  }

  // The board is whole: take up its own view, at the first step that is not done.
  begin() {
    if (!this.touched) {
      const boxes = this.steps.map((card) => card.querySelector(".tick input"));
      const open = boxes.findIndex((box) => box && !box.checked);
      const lastDone = boxes.findLastIndex((box, index) => box?.checked && (open < 0 || index < open));
      this.index = lastDone + 1;
      this.view = this.home = this.steps.length ? this.element.dataset.firstView : "all";
    }
    this.render();
    this.fit();
    if (!this.element.hidden) dispatchEvent(new Event("screen"));
  }

  // More of the board has come. Cards that are the same stay as they are.
  update(fresh) {
    const [old, list] = [this.cards, this.one(".cards")];
    const cards = [...fresh.querySelector(".cards").children];
    const sources = cards.map((card) => card.outerHTML);
    const changed = old.findIndex((_, index) => this.sources[index] !== sources[index]);
    const kept = changed < 0 ? old.length : changed;
    for (const card of old.slice(kept)) card.remove();
    list.append(...cards.slice(kept));
    for (const part of fresh.querySelectorAll("[data-part]")) this.one(`[data-part=${part.dataset.part}]`).replaceWith(part);
    Object.assign(this.element.dataset, fresh.dataset);
    this.element.className = fresh.className;
    this.sources = sources;
    this.render();
  }

  enter(view = this.home) {
    if (this.closing.signal.aborted) return history.back();
    speech.stop();
    this.view = view;
    this.render();
    places.show(this.element);
    this.fit();
    scrollTo(0, view === "all" ? this.scroll : 0);
    this.offerMore();
  }

  close() {
    speech.stop();
    this.closing.abort();
    clearInterval(this.daily);
    this.element.remove();
  }

  visit(view) {
    this.scroll = scrollY;
    this.opener = document.activeElement;
    places.go(() => this.enter(view)).leaving.signal.addEventListener("abort", () => {
      const opener = this.opener;
      this.opener = null;
      setTimeout(() => opener.focus({ preventScroll: true }));
    });
  }

  get nextView() {
    const views = ["all", ...(this.steps.length > 1 ? ["one"] : []), ...(this.element.dataset.board ? ["collage"] : [])];
    if (this.steps.length === 1) views[0] = "one";
    return views[(views.indexOf(this.view) + 1) % views.length];
  }

  render() {
    const { element, steps, view } = this;
    const canFinish = Boolean(this.one(".finished"));
    this.index = Math.max(0, Math.min(this.index, steps.length - !canFinish));
    const card = steps[this.index];
    const stepping = view === "one" && steps.length > 1;
    element.classList.add("script-led");
    element.dataset.view = view === "one" && !card ? "finished" : view;
    const above = this.cards.slice(0, this.cards.indexOf(card)).findLast((each) => each.matches(".heading"));
    for (const each of this.cards) {
      each.classList.toggle("current", each === card);
      each.classList.toggle("above", view === "one" && each === above && each.matches(".plain") && !card?.matches(".heading, .advice"));
    }
    const turn = this.one("[data-turn]");
    turn.hidden = Boolean(this.opener) || this.nextView === view || !steps.length;
    for (const label of turn.children) label.hidden = label.dataset.to !== this.nextView;
    const [before, next] = element.querySelectorAll("[data-move]");
    before.hidden = next.hidden = !stepping;
    before.setAttribute("aria-disabled", this.index === 0);
    next.setAttribute("aria-disabled", this.index >= steps.length - !canFinish);
    next.classList.toggle("ticks", Boolean(card?.querySelector(".tick")));
    this.one(".silent").hidden = true;
    this.drawRail(stepping);
    this.locate(view === "one" ? card : null);
    if (stepping) this.tell(card ? `${this.index + 1} of ${steps.length}. ${card.dataset.say}` : "Finished");
  }

  // Pictures give up some of their size, if the whole board can then be seen at once.
  fit() {
    if (this.view !== "all" || this.cards.length > MOST_CARDS_FITTED) return;
    for (const share of SHRINKINGS) {
      this.element.style.setProperty("--shrunk", share);
      if (hiddenPart() <= 0) return;
    }
    this.element.style.removeProperty("--shrunk");
  }

  // A warning may lie below the edge of the screen, where nothing else says that it is there.
  offerMore() {
    const more = this.one("[data-more]");
    more.hidden = !this.one("[data-move]").hidden || hiddenPart() < SLACK;
    more.setAttribute("aria-disabled", hiddenPart() - scrollY < SLACK);
  }

  // What is done, what is now and what is next.
  drawRail(shown) {
    const [rail, steps] = [this.one(".rail"), this.steps];
    rail.hidden = !shown;
    if (!shown) return;
    // The box may be out of reach by the time that the next steps are shown.
    for (const card of steps.slice(this.index, this.index + FETCHED_AHEAD)) {
      for (const image of card.querySelectorAll("img")) image.loading = "eager";
    }
    const from = Math.max(0, Math.min(this.index - Math.floor(RAIL / 2), steps.length - RAIL));
    const stops = steps.slice(from, from + RAIL).map((card, offset) => {
      const stop = document.createElement("span");
      // One picture can stand for a step, but not for a rule, a dish or a dose.
      const picture = card.querySelector(".tick") && card.querySelector(".tiles img");
      stop.append(picture ? Object.assign(picture.cloneNode(), { loading: "eager" }) : from + offset + 1);
      stop.classList.toggle("now", from + offset === this.index);
      if (card.querySelector(":checked")) {
        stop.classList.add("done");
        stop.append(card.querySelector(".tick .icon").cloneNode(true));
      }
      return stop;
    });
    rail.replaceChildren(...stops);
  }

  locate(card) {
    for (const rect of this.element.querySelectorAll(".frame rect")) {
      rect.classList.toggle("lit", rect.dataset.region === card?.dataset.region);
    }
  }

  tell(words) {
    this.one("[role=status]").textContent = words;
  }

  pressed(event) {
    const control = event.target.closest("button");
    if (!control || control.matches("[aria-disabled=true]")) return;
    const data = control.dataset;
    this.touched = true;
    if (data.move) this.move(Number(data.move));
    else if ("listen" in data) this.listen(control);
    else if ("more" in data) scrollBy(0, innerHeight * SCROLLED_SHARE);
    else if ("turn" in data) this.turn();
    else if ("closer" in data) this.visit("photo");
    else if (data.seconds) toggleTimer(control, () => this.tell("The time is up."));
    else if (data.quarter) this.photo.read(event.detail ? this.photo.partAt(this.one(".frame"), event) : data.quarter);
    else if (control.matches(".enlarge")) {
      this.index = this.steps.indexOf(control.closest(".card"));
      this.visit("one");
    }
  }

  keyed({ key, altKey, repeat }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && !repeat && !this.element.hidden && this.view === "one" && !isRepeat(key)) this.move(by);
  }

  // Going on ticks the step off, and going back takes that tick away.
  move(by) {
    this.checkDay();
    const box = this.steps[by > 0 ? this.index : this.index - 1]?.querySelector(".tick input");
    if (box) box.checked = by > 0;
    this.ticks.save();
    this.index += by;
    speech.stop();
    this.render();
    scrollTo(0, 0);
  }

  async turn() {
    const [view, image] = [this.nextView, this.one(".collage")];
    if (view === "collage" && !image.src) {
      const answer = await post("/collage", { board: this.element.dataset.board }).catch(() => null);
      if (!answer?.ok) {
        this.element.dataset.board = "";
        return this.turn();
      }
      image.src = `data:image/svg+xml,${encodeURIComponent(await answer.text())}`;
    }
    this.home = view;
    this.enter();
  }

  async listen(button) {
    if (speech.isSpeaking()) return speech.stop();
    const inView = this.view === "collage" ? () => true : (each) => each.getClientRects().length;
    const all = [...this.element.querySelectorAll("[data-say]:not(details:not([open]) *)")].filter(inView);
    const highlight = (spoken) => {
      button.classList.toggle("on", Boolean(spoken));
      for (const each of all) each.classList.toggle("speaking", each === spoken);
      if (!spoken) return;
      this.locate(spoken);
      spoken.scrollIntoView({ block: "nearest" });
    };
    this.one(".silent").hidden = true;
    this.one(".silent").hidden = await speech.say(all, highlight);
  }

  checkDay() {
    if (!this.ticks.expire()) return;
    this.index = 0;
    this.render();
  }
}
