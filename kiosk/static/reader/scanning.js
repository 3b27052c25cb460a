// Switch access. With two switches, Space moves and Enter chooses. With one, the marker moves by
// itself, and either key chooses.
import "./page.js";
import { isRepeat } from "./presses.js";
import { isSpeaking } from "./speech.js";

const DWELL = { slow: 3000, quick: 1500 };
const CONTROLS = "a[href], button, input:not([type=hidden]), summary, [data-group]";

let group = null; // the row of keys that is being stepped through
let marked = null;

function stops() {
  const screen = document.querySelector(".screen:not([hidden])");
  const seen = (each) => each.getClientRects().length && !each.matches("[aria-disabled=true], details:not([open]) li *");
  const all = [...(group ?? screen).querySelectorAll(CONTROLS)].filter(
    (each) => seen(each) && (group || !each.parentElement.matches("[data-group]")),
  );
  // On a board, Back comes before what may be a long list of cards.
  const rank = (each) => (each.closest(".controls") ? 0 : each.closest(".deck .top") ? 1 : each.closest(".top") ? 3 : 2);
  return all.sort((a, b) => rank(a) - rank(b));
}

function mark(control) {
  marked?.classList.remove("scanned");
  marked = control;
  marked?.classList.add("scanned");
  marked?.focus({ preventScroll: Boolean(marked.closest(".top, .controls")) && innerHeight > 480 });
}

function move() {
  const all = stops();
  const next = all[all.indexOf(marked) + 1];
  if (next || !group) return mark(next ?? all[0]);
  leaveGroup();
}

function leaveGroup() {
  group = null;
  mark(stops()[0]);
}

function choose() {
  if (!stops().includes(marked)) return move();
  if (marked.matches("[data-group]")) {
    group = marked;
    return move();
  }
  marked.click();
  if (group) leaveGroup();
}

function scan(mode) {
  const typing = () => document.activeElement.matches("textarea");
  let timer;
  const wind = () => {
    clearInterval(timer);
    if (DWELL[mode]) timer = setInterval(() => isSpeaking() || typing() || move(), DWELL[mode]);
  };
  const settle = () => {
    group = null;
    const all = stops();
    mark(all.includes(marked) ? marked : (all.find((each) => each.autofocus) ?? all[0]));
    wind();
  };
  const press = (event) => {
    if (![" ", "Enter"].includes(event.key) || typing()) return;
    event.preventDefault();
    if (event.type === "keyup" || event.repeat) return;
    if (event.key === " " && !DWELL[mode]) return move();
    if (isRepeat("switch")) return;
    choose();
    wind();
  };
  addEventListener("keydown", press);
  addEventListener("keyup", press);
  addEventListener("screen", settle);
  addEventListener("focusin", ({ target }) => target !== marked && stops().includes(target) && mark(target));
  settle();
}

scan(document.documentElement.dataset.switches);
