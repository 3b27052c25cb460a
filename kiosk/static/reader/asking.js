// A page that sends a photo or a text.
import "../web.js";
import { offerCamera } from "./camera.js";
import "./page.js";
import { reduced } from "./photo.js";
import { showPhoto, showText } from "./sending.js";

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
  event.preventDefault();
  showText(event.target.querySelector("textarea")?.value ?? event.submitter.value);
});

// The letters that a switch user types with. The one with no letter rubs out.
addEventListener("click", ({ target }) => {
  const key = target.closest("button[data-key]")?.dataset.key;
  const text = document.querySelector("textarea");
  if (key !== undefined) text.value = key ? text.value + key : text.value.slice(0, -1);
});
