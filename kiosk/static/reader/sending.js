// From a photo or a text to its board, by way of "please wait".
import { jsonLines, post } from "./box.js";
import { Deck } from "./deck.js";
import { partAt } from "./photo.js";
import * as places from "./places.js";

const OUT_OF_REACH = "The box cannot be reached. Ask someone.";

class Refusal extends Error {}

export function showText(text) {
  send(places.go(wait), () => ({ text }));
}

// `coming` is, or promises, a `file` and, if this browser can show it, an `address`.
export function showPhoto(coming, region, place = places.go(wait)) {
  send(place, async () => {
    const { file, address } = await coming;
    if (!region && address) place.leaving.signal.addEventListener("abort", () => URL.revokeObjectURL(address));
    return { photo: file, shown: address && "yes", region };
  }, coming);
}

const wait = () => places.show(document.getElementById("waiting"));

async function send(place, fields, coming) {
  const { signal } = place.leaving;
  let deck;
  const clear = () => deck?.close();
  signal.addEventListener("abort", clear);
  places.become(place, wait);
  try {
    for await (const { html, whole, error } of jsonLines(await admitted(await fields(), signal))) {
      if (error) throw new Refusal(error);
      const template = Object.assign(document.createElement("template"), { innerHTML: html });
      const fresh = template.content.firstElementChild;
      if (deck) {
        deck.update(fresh);
      } else {
        const photo = coming && { ...(await coming), partAt, read: (region) => showPhoto(coming, region) };
        deck = new Deck(fresh, photo);
        places.become(place, () => deck.enter());
      }
      if (whole) return deck.begin();
    }
    throw new Error();
  } catch (error) {
    if (signal.aborted) return;
    // Part of a board must not be left looking like all of it.
    clear();
    const failure = () => fail(error instanceof Refusal ? error : null, () => send(place, fields, coming));
    places.become(place, failure);
    failure();
  }
}

// A busy box is asked again for as long as the reader waits.
async function admitted(fields, signal) {
  for (;;) {
    const response = await post("/show", fields, signal);
    if (response.ok) return response;
    if (response.status === 401) location.assign("/");
    if (response.status !== 503) throw new Refusal((await response.json()).error);
    const seconds = Number(response.headers.get("Retry-After") ?? 2) * (0.5 + Math.random());
    await new Promise((resume) => setTimeout(resume, seconds * 1000));
  }
}

function fail(refusal, again) {
  const screen = document.getElementById("failed");
  screen.querySelector(".sentence").textContent = refusal?.message ?? OUT_OF_REACH;
  screen.querySelector(".controls").hidden = Boolean(refusal);
  screen.querySelector("[data-again]").onclick = again;
  places.show(screen);
}
