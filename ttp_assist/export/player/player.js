"use strict";
// With no script, the page shows every card.
const TREMOR_MS = 500;
const cards = [...document.querySelectorAll(".card")];
const part = (id) => document.getElementById(id);
const speech = window.speechSynthesis;
let now = 0;
let last = { name: "", time: 0 };

function show(index) {
  now = Math.max(0, Math.min(cards.length - 1, index));
  speech?.cancel();
  part("silent").hidden = true;
  cards.forEach((card, place) => card.classList.toggle("now", place === now));
  const [bar, count] = part("progress").children;
  Object.assign(bar, { max: cards.length, value: now + 1 });
  count.textContent = `${now + 1} of ${cards.length}`;
  part("back").ariaDisabled = now === 0;
  part("next").ariaDisabled = now === cards.length - 1;
  if (document.body.classList.contains("all")) cards[now].scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

function listen() {
  // A voice that is not local would send the words to a server.
  const voices = (speech?.getVoices() ?? []).filter((v) => v.localService && /^en/i.test(v.lang));
  const voice = voices.find((v) => v.default) ?? voices[0];
  part("silent").hidden = Boolean(voice);
  if (!voice) return;
  const words = new SpeechSynthesisUtterance(cards[now].dataset.say);
  Object.assign(words, { voice, lang: voice.lang, rate: 0.85 });
  words.onerror = ({ error }) => {
    part("silent").hidden = error === "interrupted" || error === "canceled";
  };
  speech.cancel();
  speech.speak(words);
}

const actions = {
  back: () => show(now - 1),
  next: () => show(now + 1),
  listen,
  all() {
    part("all").ariaPressed = document.body.classList.toggle("all");
    show(now);
  },
};

// A run of quick presses counts once.
function press(name) {
  const repeated = name === last.name && performance.now() - last.time < TREMOR_MS;
  last = { name, time: performance.now() };
  if (!repeated) actions[name]();
}

if (cards.length) {
  for (const name in actions) part(name).addEventListener("click", () => press(name));
  addEventListener("keydown", ({ key, altKey }) => {
    const name = { ArrowLeft: "back", ArrowRight: "next" }[key];
    if (name && !altKey) press(name);
  });
  speech?.getVoices(); // voices arrive late, so ask early
  document.body.classList.add("stepping");
  document.querySelector("nav").hidden = false;
  part("progress").hidden = cards.length < 2;
  part("all").ariaPressed = false;
  show(0);
}
