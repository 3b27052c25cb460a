// Adding photos one by one, and saving their words.

import { PAUSE_BEFORE_RETRYING, mayPass, post } from "./server.js";
import { suggestWords } from "./suggestions.js";

const form = document.getElementById("add-photos");
const [progress, skipped, photos] = ["progress", "skipped", "photos"].map((id) => document.getElementById(id));
const refused = new Set();

async function add(chooser) {
  if (!chooser.files?.length) return;
  const [files, person] = [[...chooser.files], form.elements.person?.value ?? ""];
  skipped.replaceChildren();
  for (const [index, file] of files.entries()) {
    progress.textContent = `Adding ${index + 1} of ${files.length}…`;
    await post(form.action, { file, person }).then(
      ({ html }) => photos.insertAdjacentHTML("afterbegin", html),
      (error) => skipped.append(Object.assign(document.createElement("li"), { textContent: `${file.name}: ${error.message}` })),
    );
  }
  skipped.hidden = !skipped.children.length;
  progress.textContent = `Added ${files.length - skipped.children.length} of ${files.length}.`;
  chooser.value = "";
  suggestWords(photos);
}

// Not while typing: "cup" on the way to "cup of tea" would displace the picture chosen for "cup".
async function saveWords(field) {
  const [photo, words] = [field.closest(".photo"), field.value];
  if (words === field.defaultValue && !refused.has(field)) return;
  const status = photo.querySelector("[role=status]");
  try {
    // The request outlives the page, if a link was pressed straight after typing.
    status.textContent = (await post(photo.dataset.address, { words }, { keepalive: true })).note;
    field.defaultValue = words;
    refused.delete(field);
  } catch (error) {
    status.textContent = `Not saved. ${error.message}`;
    refused.add(field);
    if (mayPass(error)) setTimeout(() => saveWords(field), PAUSE_BEFORE_RETRYING);
  }
}

const saveAll = () => photos.querySelectorAll("[name=words]").forEach(saveWords);

form.addEventListener("change", ({ target }) => add(target));
photos.addEventListener("change", ({ target }) => saveWords(target));
document.addEventListener("visibilitychange", saveAll);
addEventListener("online", saveAll);
addEventListener("beforeunload", (event) => refused.size && event.preventDefault());

// On a slow box, photos can be chosen and words typed before this script has loaded.
form.querySelectorAll("[type=file]").forEach(add);
saveAll();
suggestWords(photos);
