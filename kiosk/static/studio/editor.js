// The editor's page: the words on one side, and their pictures on the other.

import { allowDragging } from "./dragging.js";
import { openPicker } from "./picker.js";
import { CONFLICT, mayPass, post } from "./server.js";
import { Session } from "./session.js";
import * as steps from "./steps.js";

const NOT_FOUND = 404;

const byId = (id) => document.getElementById(id);
const [panel, title, text, problem] = ["words", "title", "text", "problem"].map(byId);
const form = panel.querySelector("[name=form]");
const person = panel.querySelector("[name=person]");
const menu = document.querySelector(".menu");
// As the kiosk last had them. A browser may put other values back into a page that it reopens.
let settled = { form: steps.list.dataset.form, person: person?.querySelector("[selected]").value };
let shownChecks;

const view = {
  servedWords: { title: title.defaultValue, text: text.defaultValue },
  words: () => ({ title: title.value, text: text.value }),
  held: () => steps.keys().join(" "),

  setWords(words) {
    title.value = words.title;
    text.value = words.text;
  },

  status(message) {
    if (byId("status").textContent !== message) byId("status").textContent = message;
  },

  problem(error) {
    const waits = session.unsaved && mayPass(error);
    problem.querySelector("span").textContent = error.message + (waits ? " Your words will then be saved." : "");
    byId("conflict").hidden = !(session.unsaved && [NOT_FOUND, CONFLICT].includes(error.status));
    problem.hidden = false;
  },

  show(answer) {
    problem.hidden = true;
    const changed = steps.update(answer.order, answer.drawn);
    // The step being typed stays in sight, where scrolling cannot take the words out of it.
    if (document.activeElement === text && getComputedStyle(panel).position === "sticky") {
      changed?.scrollIntoView({ block: "nearest" });
    }
    if (answer.checks !== null && answer.checks !== shownChecks) byId("checks").innerHTML = shownChecks = answer.checks;
    byId("undo").disabled = !answer.undo && !session.unsaved;
    byId("redo").disabled = !answer.redo;
    settled = answer;
    showFormAndPerson();
  },
};
const session = new Session(panel.dataset.address, Number(panel.dataset.revision), view);
const edit = (path, fields) => session.edit(path, fields).catch(view.problem);

function showFormAndPerson() {
  if (steps.list.dataset.form !== settled.form) steps.list.dataset.form = settled.form;
  form.value = settled.form;
  if (person) person.value = settled.person ?? "";
  const { hint, example } = form.selectedOptions[0].dataset;
  byId("hint").textContent = hint;
  text.placeholder = example;
}

async function addFile(field) {
  // Words typed meanwhile would be saved over the file's.
  text.readOnly = title.readOnly = field.parentElement.ariaBusy = true;
  await edit("file", { file: field.files[0] });
  text.readOnly = title.readOnly = false;
  field.parentElement.ariaBusy = null;
  field.value = "";
}

async function move(step, to) {
  if ((await session.save()) && step.isConnected) await edit("move", { step: steps.indexOf(step), to });
}

// A step's place is read after saving, as words that were just typed may have moved it.
async function actOn(step, { tool, card, tile }) {
  if (!(await session.save()) || !step.isConnected) return;
  const index = steps.indexOf(step);
  if (!tool) return openPicker(session, { step: index, card, tile }).catch(view.problem);
  const to = index + ({ up: -1, down: 1 }[tool] ?? 0);
  await edit(to === index ? tool : "move", { step: index, to });
  const landed = steps.list.children[to] ?? steps.list.lastElementChild;
  (landed?.querySelector(`[data-tool=${tool}]:enabled`) ?? landed?.querySelector("button"))?.focus();
}

showFormAndPerson();
steps.number();
session.start();
allowDragging(steps.list, move);

for (const field of [title, text]) {
  field.addEventListener("input", () => session.typed());
  field.addEventListener("blur", () => session.save());
}
panel.addEventListener("change", ({ target }) => {
  if (target.type === "file") addFile(target);
  else if (target.matches("select")) edit(target.name, { [target.name]: target.value }).then(showFormAndPerson);
});

let acting = false;
steps.list.addEventListener("click", async ({ target, detail }) => {
  const button = target.closest("button");
  // An edit puts another step under the finger, so a repeated tap would act on the wrong one.
  if (!button || acting || detail > 1) return;
  acting = true;
  await actOn(button.closest(".step"), button.dataset);
  acting = false;
});

byId("undo").addEventListener("click", () => edit("undo"));
byId("redo").addEventListener("click", () => edit("redo"));
// Any step's artwork may be new, so none counts as held.
byId("redraw").addEventListener("click", () => edit("redraw", { held: "" }));
document.addEventListener("click", ({ target }) => {
  if (!target.closest("summary")) menu.open = false;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") menu.open = false;
  const shortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (shortcut && !event.target.closest("input, textarea, dialog")) byId(event.shiftKey ? "redo" : "undo").click();
});

byId("add-step").addEventListener("click", () => {
  text.value = `${text.value.trimEnd()}\n`;
  text.focus();
  text.setSelectionRange(text.value.length, text.value.length);
  session.typed();
});

byId("drop").addEventListener("click", () => session.abandon().then(() => session.refresh()));
byId("keep-both").addEventListener("click", async ({ target }) => {
  const fields = { ...view.words(), form: form.value, person: person?.value ?? "" };
  target.disabled = true; // A second tap would make a second copy.
  await post(`${session.address}/keep-both`, fields).then(async ({ address }) => {
    await session.abandon();
    location.assign(address);
  }, view.problem);
  target.disabled = false;
});

// Leaving waits for the last words to be saved.
document.addEventListener("click", async (event) => {
  const way = event.target.closest("a[href^='/'], form[method=post] button");
  if (!way || !session.unsaved) return;
  event.preventDefault();
  if (await session.save()) way.href ? location.assign(way.href) : way.click();
});
document.addEventListener("visibilitychange", () => (document.hidden ? session.save() : session.refresh()));
addEventListener("online", () => session.refresh());
addEventListener("beforeunload", (event) => {
  if (!session.unsaved) return;
  session.save();
  event.preventDefault();
});
