// Ticks keep a reader's place for today, on this device. They are a record of nothing.
import { now } from "./clock.js";

const today = () => new Date(now()).toDateString();

export class Ticks {
  // With no key they last as long as the page.
  constructor(key, boxes) {
    Object.assign(this, { key, boxes, day: today() });
    const ticked = this.kept()[key] ?? [];
    boxes().forEach((box, index) => (box.checked = ticked.includes(index)));
  }

  kept() {
    const { day, boards } = JSON.parse(localStorage.getItem("ticks")) ?? {};
    return day === today() ? boards : {};
  }

  save() {
    if (!this.key) return;
    const ticked = this.boxes().flatMap((box, index) => (box.checked ? [index] : []));
    localStorage.setItem("ticks", JSON.stringify({ day: today(), boards: { ...this.kept(), [this.key]: ticked } }));
  }

  // Answers whether a new day has cleared any.
  expire() {
    const stale = this.day === today() ? [] : this.boxes().filter((box) => box.checked);
    this.day = today();
    for (const box of stale) box.checked = false;
    return stale.length > 0;
  }
}
