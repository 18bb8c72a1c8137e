// The paper: its clock, its map of questions, its uploads, and submitting.
import { address, element, moveOn } from "./common.js";
import { Saver } from "./saver.js";

const MEGABYTE = 2 ** 20;
const UPLOAD_PATIENCE = 300000;
const WARNINGS = [1, 5, 15]; // Minutes left.

const byId = (id) => document.getElementById(id);
const words = JSON.parse(byId("words").textContent);
const say = (name, values = {}) => words[name].replace(/{(\w+)}/g, (_, key) => values[key]);
const [questions, dialog] = [byId("questions"), byId("confirm")];
const fieldsIn = (root) => [...root.querySelectorAll("[data-answer]")];
const saver = new Saver(fieldsIn(questions), Number(questions.dataset.longest));
const isAnswered = (field) => Boolean(field.value.trim() || saver.state.answers[field.name]?.photo);
let [isLeaving, isOver, uploads, lastWarning] = [false, false, 0, undefined];

/** A live region reads out whatever is set, even if it is the same. */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

function tell(root, text, tone = "") {
  const message = root.querySelector("[data-message]");
  message.classList.remove("good", "warn", "bad");
  message.classList.toggle("notice", Boolean(tone));
  if (tone) message.classList.add(tone);
  message.textContent = text;
}

function showSaving() {
  const { failure, edits, tooLong } = saver;
  const isStuck = (failure && edits.size) || tooLong.length;
  const state = isStuck ? "unsaved" : edits.size || uploads ? "saving" : "saved";
  if (state === "saved" && byId("saving").dataset.state === "unsaved") byId("spoken").textContent = say("saved");
  byId("saving").dataset.state = state;
  setText(byId("saving"), say(state));
  const troubles = [
    isOver && say("time_up"),
    failure && (failure.status >= 400 && failure.status < 500 ? failure.message : say("offline_help")),
    ...tooLong.map((label) => say("too_long", { label })),
  ].filter(Boolean);
  setText(byId("trouble"), troubles.join(" "));
  byId("trouble").hidden = !troubles.length;
}

function showMap() {
  const links = [...byId("map").querySelectorAll("a")];
  for (const link of links) {
    const fields = fieldsIn(document.querySelector(link.hash));
    link.dataset.state = fields.every(isAnswered) ? "done" : fields.some(isAnswered) ? "begun" : "blank";
    link.setAttribute("aria-label", `${link.dataset.name}, ${say(link.dataset.state)}`);
  }
  const count = links.filter((link) => link.dataset.state === "done").length;
  setText(byId("progress"), say("progress", { count, total: links.length }));
}

function showAttachments() {
  for (const label of saver.fields.keys()) {
    const doubt = saver.state.answers[label]?.doubt;
    setText(byId(`doubt-${label}`), doubt ? say("in_doubt") + doubt : "");
    byId(`doubt-${label}`).hidden = !doubt;
  }
  for (const box of questions.querySelectorAll("[data-photo]")) {
    const [image, photo] = [box.querySelector("img"), saver.state.answers[box.dataset.photo]?.photo];
    const source = `${address}/photo/${box.dataset.photo}?${photo}`;
    if (photo && image.getAttribute("src") !== source) image.src = source;
    image.hidden = box.querySelector("button").hidden = !photo;
  }
}

function showClock() {
  const { deadline } = saver.state;
  const left = deadline ? Math.max(0, Math.ceil((deadline - saver.now) / 1000)) : Infinity;
  if (isOver !== (left === 0)) {
    questions.disabled = isOver = left === 0;
    dialog.close();
    saver.saveIn(0);
    showSaving();
  }
  byId("clock").hidden = !deadline;
  if (!deadline) return;
  const [hours, ...rest] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  const digits = rest.map((count) => String(count).padStart(2, "0"));
  setText(byId("clock").querySelector("b"), (hours ? [hours, ...digits] : digits).join(":"));
  byId("clock").classList.toggle("bad", left <= 300);
  const warning = WARNINGS.find((minutes) => left <= minutes * 60);
  if (warning && warning !== lastWarning) byId("spoken").textContent = say("minutes_left", { count: Math.ceil(left / 60) });
  lastWarning = warning;
}

function show() {
  if (isLeaving) return;
  if (saver.state.stage !== "writing") {
    isLeaving = true;
    return moveOn();
  }
  for (const part of [showClock, showSaving, showMap, showAttachments]) part();
  byId("submit").disabled = uploads > 0;
}

async function sendFrom(box, action, body) {
  uploads += 1;
  tell(box, body instanceof FormData ? say("uploading") : "");
  show();
  try {
    const reply = await saver.send(action, body, UPLOAD_PATIENCE);
    tell(box, reply.message ?? "", reply.message && (reply.needs_care ? "warn" : "good"));
  } catch (failure) {
    tell(box, failure.message, "bad");
  }
  uploads -= 1;
  show();
}

function takeFiles(box, action, megabytes) {
  const input = box.querySelector("[type=file]");
  input.addEventListener("change", () => {
    const [file] = input.files;
    if (!file) return;
    const body = new FormData();
    body.append("file", file);
    input.value = "";
    if (file.size > megabytes * MEGABYTE) tell(box, say("too_large", { count: megabytes }), "bad");
    else sendFrom(box, action, body);
  });
}

function review() {
  const blanks = [...saver.fields.values()].filter((field) => !isAnswered(field));
  const links = blanks.map(({ name }) => element("a", { href: `#part-${name}`, textContent: name }));
  dialog.querySelector(".labels").replaceChildren(...links);
  byId("blanks").hidden = !blanks.length;
  byId("no-blanks").hidden = blanks.length > 0;
  tell(dialog, "");
  dialog.showModal();
}

takeFiles(byId("by-file"), "answer-file", 1);
for (const box of questions.querySelectorAll("[data-photo]")) {
  takeFiles(box, `photo/${box.dataset.photo}`, Number(questions.dataset.photoMegabytes));
  box.querySelector("button").addEventListener("click", () => {
    box.querySelector("input").focus();
    sendFrom(box, `photo/${box.dataset.photo}/remove`, {});
  });
}
for (const button of document.querySelectorAll("[data-review]")) button.addEventListener("click", review);
byId("submit").addEventListener("click", () => saver.submit().catch(({ message }) => tell(dialog, message, "bad")));
dialog.addEventListener("click", ({ target }) => target.matches("a") && dialog.close());

const toggle = byId("show-map");
toggle.addEventListener("click", () => toggle.setAttribute("aria-expanded", toggle.getAttribute("aria-expanded") === "false"));
byId("map").addEventListener("click", ({ target }) => target.matches("a, button") && toggle.setAttribute("aria-expanded", false));
addEventListener("beforeunload", (event) => !isLeaving && (saver.edits.size || uploads) && event.preventDefault());

saver.addEventListener("change", show);
setInterval(showClock, 250);
show();
