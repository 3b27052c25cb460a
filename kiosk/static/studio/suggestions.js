// Suggested words for photos that have none. A word is used only when it is tapped.

import { post } from "./server.js";

function chip(word, field) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: word });
  button.addEventListener("click", () => {
    field.value = field.value.trim() ? `${field.value.trim()}, ${word}` : word;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    button.disabled = true;
  });
  return button;
}

async function offer(photo) {
  const [field, list] = [photo.querySelector("input"), photo.querySelector(".suggestions")];
  // Suggestions are a convenience, so failing to get them is no cause for alarm.
  const { words } = await post(photo.dataset.suggestions, {}).catch(() => ({ words: [] }));
  list.replaceChildren(...words.map((word) => chip(word, field)));
  list.hidden = !words.length;
}

// One photo at a time, so that each can learn from the words given to those before it.
export async function suggestWords(container) {
  for (const photo of container.querySelectorAll(".photo-words")) {
    if (photo.isConnected && !photo.querySelector("input").value) await offer(photo);
  }
}
