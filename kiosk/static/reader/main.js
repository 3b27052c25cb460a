import { offerCamera } from "./camera.js";
import { Deck } from "./deck.js";
import { reduced } from "./photo.js";
import * as places from "./places.js";
import { ignoreTremor } from "./presses.js";
import { scan } from "./scanning.js";
import { showPhoto, showText } from "./sending.js";

const root = document.documentElement;
root.classList.add("script");
ignoreTremor();

const first = document.querySelector(".screen");
if (first.matches(".deck")) {
  const deck = new Deck(first);
  places.start(() => deck.enter());
  deck.begin();
} else {
  places.start(() => places.show(first));
}

for (const field of document.querySelectorAll("input[type=file]")) {
  const send = () => {
    const [file] = field.files;
    field.value = "";
    if (file) showPhoto(reduced(file));
  };
  field.addEventListener("change", send);
  send(); // it may have been chosen before this script arrived
  if (field.hasAttribute("capture")) offerCamera(field, showPhoto);
}

addEventListener("submit", (event) => {
  if (!event.target.action.endsWith("/show")) return;
  event.preventDefault();
  showText(event.target.querySelector("textarea")?.value ?? event.submitter.value);
});

addEventListener("click", ({ target }) => {
  const key = target.closest("button[data-key]")?.dataset.key;
  const text = document.querySelector("textarea");
  if (key !== undefined) text.value = key ? text.value + key : text.value.slice(0, -1);
});

if (root.dataset.switches !== "off") scan(root.dataset.switches);
