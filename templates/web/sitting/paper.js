// The paper: its clock, its map of questions, what is saved, and submitting.
import { readAgain } from "../js/widgets.js";
import { AnswerFile } from "./answer-file.js";
import { element, inPaperOrder, moveOn } from "./common.js";
import { closeIfStale } from "./differences.js";
import { offerDisplaced } from "./displaced.js";
import { byId, listed, say, setText, tell } from "./display.js";
import { Photos } from "./photos.js";
import { Saver } from "./saver.js";

const WARNINGS = [1, 5, 15]; // Minutes left.
const GAPS = "[data-gaps]:not([hidden])";
const FLAGS = ":is(.reading .unread, .doubt, [data-stray]):not([hidden])";

const [questions, dialog] = [byId("questions"), byId("confirm")];
const fieldsIn = (root) => [...root.querySelectorAll("[data-answer]")];
const saver = new Saver(fieldsIn(questions), Number(questions.dataset.longest));
const [photos, answerFile] = [new Photos(questions, saver), new AnswerFile(saver)];
const showDisplaced = offerDisplaced(saver);
const isAnswered = (field) => Boolean(field.value.trim() || photos.source(field.name));
const isUploading = () => photos.waiting.size > 0 || answerFile.isSending;
const unsaved = (typed = saver.edits.keys()) => inPaperOrder([...typed, ...photos.waiting.keys()]);
let [isLeaving, isOver, lastWarning] = [false, false, undefined];

function troubles() {
  const { failure, tooLong, clashes } = saver;
  if (isOver && !failure) return [say("time_up")];
  if (isOver) return [say("time_up_offline"), unsaved().length > 0 && say("too_late", { labels: listed(unsaved()) })];
  return [
    failure && (failure.status >= 400 && failure.status < 500 ? failure.message : say("offline_help")),
    ...tooLong.map((label) => say("too_long", { label })),
    clashes.length > 0 && say("two_versions_of", { labels: listed(clashes) }),
  ];
}

function showSaving() {
  const isStuck = (saver.failure && unsaved().length) || saver.tooLong.length || photos.isStuck;
  const state = isStuck ? "unsaved" : saver.edits.size || isUploading() ? "saving" : "saved";
  if (state !== "unsaved" && byId("saving").dataset.state === "unsaved") readAgain(questions);
  if (state === "saved" && byId("saving").dataset.state === "unsaved") byId("spoken").textContent = say("saved");
  byId("saving").dataset.state = state;
  setText(byId("saving"), say(state));
  const said = troubles().filter(Boolean);
  setText(byId("trouble"), said.join("\n"));
  byId("trouble").hidden = !said.length;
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
  photos.show();
}

function showClock() {
  const { deadline } = saver.state;
  const left = deadline ? Math.max(0, Math.ceil((deadline - saver.now) / 1000)) : Infinity;
  if (isOver !== (left === 0)) {
    questions.disabled = isOver = left === 0;
    for (const open of document.querySelectorAll("dialog[open]")) open.close();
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
  for (const part of [showClock, showSaving, showMap, showAttachments, showDisplaced, closeIfStale, showReview]) part();
}

/** Answers are read and sent while the dialog is open, so it keeps up with them. */
function showReview() {
  if (!dialog.open) return;
  const labels = [...saver.fields.keys()];
  const has = (label, selector) => byId(`part-${label}`).querySelector(selector);
  const flagged = labels.filter((label) => photos.refused.has(label) || has(label, FLAGS));
  const lists = {
    unsaved: unsaved(saver.failure ? saver.edits.keys() : saver.tooLong),
    clashes: saver.clashes,
    flagged,
    gaps: labels.filter((label) => has(label, GAPS) && !flagged.includes(label)),
    blanks: labels.filter((label) => !isAnswered(saver.fields.get(label))),
  };
  for (const [id, some] of Object.entries(lists)) {
    const list = byId(id).querySelector(".labels");
    const links = some.map((label) => element("a", { href: `#part-${label}`, textContent: label }));
    if (String([...list.children].map((link) => link.textContent)) !== String(some)) list.replaceChildren(...links);
    byId(id).hidden = !some.length;
  }
  const isReading = labels.some((label) => saver.typed(label).trim() && has(label, ".reading.stale"));
  byId("no-blanks").hidden = isReading || Object.values(lists).some((some) => some.length);
  byId("photos-first").hidden = !photos.waiting.size;
  byId("submit").disabled = isUploading();
}

async function review() {
  saver.gather();
  await photos.gather();
  tell(dialog, "");
  readAgain(questions);
  dialog.showModal();
  showReview();
}

async function submit() {
  await photos.gather();
  if (isUploading()) return;
  const trouble = await saver.submit().then(({ stage }) => stage === "writing" && say("not_submitted"), ({ message }) => message);
  if (trouble) tell(dialog, trouble, "bad");
}

questions.addEventListener("read", showReview, { capture: true });
for (const button of document.querySelectorAll("[data-review]")) button.addEventListener("click", review);
byId("submit").addEventListener("click", submit);
dialog.addEventListener("click", ({ target }) => target.matches("a") && dialog.close());

const toggle = byId("show-map");
toggle.addEventListener("click", () => toggle.setAttribute("aria-expanded", toggle.getAttribute("aria-expanded") === "false"));
byId("map").addEventListener("click", ({ target }) => target.matches("a, button") && toggle.setAttribute("aria-expanded", false));
addEventListener("beforeunload", (event) => !isLeaving && (saver.edits.size || isUploading()) && event.preventDefault());

for (const source of [saver, photos, answerFile]) source.addEventListener("change", show);
setInterval(showClock, 250);
questions.disabled = false;
show();
byId("needs-script").remove();
