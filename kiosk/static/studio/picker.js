// The dialog that changes one tile.

import { CONFLICT, get, post } from "./server.js";
import { suggestWords } from "./suggestions.js";

const dialog = document.getElementById("picker");

export async function openPicker(session, place) {
  const address = `${session.address}/tile`;
  const { html } = await get(address, { ...place, revision: session.revision }).catch(async (error) => {
    if (error.status === CONFLICT) await session.refresh();
    throw error;
  });
  dialog.innerHTML = html;
  const form = dialog.querySelector("form");
  const [find, offers, newPhoto] = ["#find", "#offers", "#new-photo"].map((id) => form.querySelector(id));

  function problem(error) {
    // Another tile may now be in this one's place.
    if (error.status === CONFLICT) {
      dialog.close();
      return session.view.problem(error);
    }
    const note = Object.assign(form.querySelector("[role=alert]"), { textContent: error.message, hidden: false });
    note.scrollIntoView({ block: "center" });
  }

  find.addEventListener("input", () => {
    const q = find.value;
    get(`${address}/search`, { q }).then(({ html }) => {
      if (q === find.value) offers.innerHTML = html;
    }, problem);
  });
  find.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.preventDefault();
  });

  for (const field of form.querySelectorAll("[type=file]")) {
    field.removeAttribute("name"); // The photo is sent at once, and not again with the form.
    field.addEventListener("change", async () => {
      field.parentElement.ariaBusy = "true";
      await post(`${address}/photo`, { file: field.files[0] }).then(({ html }) => {
        newPhoto.innerHTML = html;
        suggestWords(newPhoto);
      }, problem);
      field.parentElement.ariaBusy = null;
    });
  }

  form.querySelector("[data-close]").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await session.edit("tile", Object.fromEntries(new FormData(form, event.submitter))).then(() => {
      dialog.close();
      document.querySelector(`#step-${place.step} [data-card="${place.card}"][data-tile="${place.tile}"]`)?.focus();
    }, problem);
    form.ariaBusy = null;
  });

  dialog.showModal();
  // Focus in a text field would cover the pictures with a tablet's keyboard.
  form.querySelector("[name=picture]:checked")?.focus();
}
