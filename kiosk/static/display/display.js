// The page is never reloaded, so it keeps its last board while the box is away. It goes by its own
// stopwatch, never by the time of day, which a television may have wrong.
import { fit } from "./fitting.js";

const ASK_EVERY = 3000;
const GIVE_UP = 8000;
const OUT_OF_TOUCH = 15_000;
const POINTER_REST = 4000;

const main = document.querySelector("main");
const aside = document.querySelector(".aside");
let feed = null;
let heard = stopwatch();
let turn = { index: 0, age: stopwatch() };
let shown = null;

// One clock stops while the device sleeps and the other can be set back, so both are read.
function stopwatch() {
  const [wall, steady] = [Date.now(), performance.now()];
  return () => Math.max(Date.now() - wall, performance.now() - steady);
}

async function ask() {
  const [asked, request] = [stopwatch(), new AbortController()];
  const patience = setTimeout(() => request.abort(), GIVE_UP);
  const address = new URL(main.dataset.feed, location);
  address.searchParams.set("has", feed?.version ?? "");
  try {
    const answer = await fetch(address, { headers: { Accept: "application/json" }, signal: request.signal });
    if (answer.status === 401) return location.reload();
    if (answer.status === 404) take({ html: "", lives: [] }, asked);
    if (answer.ok) take(await answer.json(), asked);
  } catch {
    // It is asked again.
  } finally {
    clearTimeout(patience);
  }
  // Asking just as a slide runs out brings its successor with no gap.
  const ends = (feed?.lives ?? []).map((seconds) => seconds * 1000 - heard()).filter((left) => left > 0);
  setTimeout(ask, Math.min(ASK_EVERY, ...ends));
}

function take(fresh, asked) {
  if (fresh.html !== null) {
    if (fresh.announcement && !feed?.announcement) turn = { index: 0, age: stopwatch() };
    main.innerHTML = fresh.html;
    aside.innerHTML = main.querySelector("template")?.innerHTML ?? "";
  }
  [feed, heard] = [fresh, asked];
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.src += "";
  draw();
}

// The first of these groups that has a slide which is still true.
function candidates(inTouch) {
  const alive = (seconds) => seconds === null || heard() < seconds * 1000;
  const listed = [...main.querySelectorAll(".scheduled, .standby")].filter(
    (slide, index) => alive(feed.lives[index]) && (inTouch || !slide.querySelector(".moment")),
  );
  const groups = [
    feed?.announcement && alive(feed.announcement) ? [...main.querySelectorAll(".announcement")] : [],
    listed.filter((slide) => slide.matches(".scheduled")),
    listed,
    [...main.querySelectorAll(".resting")],
  ];
  return groups.find((group) => group.length) ?? [];
}

function draw() {
  const inTouch = heard() < OUT_OF_TOUCH;
  if (feed && turn.age() >= feed.seconds * 1000) turn = { index: turn.index + 1, age: stopwatch() };
  document.querySelector(".offline").hidden = inTouch;
  aside.style.visibility = inTouch ? "" : "hidden";
  for (const clock of document.querySelectorAll(".clock")) {
    clock.hidden = !(inTouch && feed?.time);
    [feed?.time, feed?.day].forEach((words, index) => {
      if (words && clock.children[index].textContent !== words) clock.children[index].textContent = words;
    });
  }
  const slides = candidates(inTouch);
  const slide = slides[turn.index % slides.length];
  if (slide === shown) return;
  for (const each of main.querySelectorAll(".slide")) each.hidden = each !== slide;
  fit((shown = slide));
}

const full = document.querySelector("[data-full]");
const offerFullScreen = () => (full.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement));
full.addEventListener("click", () => document.documentElement.requestFullscreen());
addEventListener("fullscreenchange", offerFullScreen);
offerFullScreen();

let resting;
function stir() {
  document.body.classList.remove("still");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("still"), POINTER_REST);
}
for (const type of ["pointermove", "keydown"]) addEventListener(type, stir);
stir();

function wake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
  draw();
}
addEventListener("visibilitychange", wake);
wake();

new ResizeObserver(() => fit(shown)).observe(main);
document.fonts.addEventListener("loadingdone", () => fit(shown));
setInterval(draw, 1000);
ask();
