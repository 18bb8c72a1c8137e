import { restore } from "../js/widgets.js";

const DIFFERENCE = /^\s*-?[\d.]+(\s+-[\d.]+)+\s*$/;
const primary = document.querySelector("[data-primary]");
const form = document.querySelector("[data-draft]");

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!event.repeat) primary?.click();
});

// Reading starts at the first part that needs attention.
const verdicts = ["[data-verdict=pending]", "[data-verdict]:not([data-verdict=correct])", "[data-verdict]"];
verdicts.map((selector) => document.querySelector(selector)).find(Boolean)?.focus();

if (form) {
  const fields = [...form.querySelectorAll("[data-answer]")];
  const nothing = form.querySelector("[data-nothing]");
  // A draft survives a reload and a change of language.
  const key = (field) => `${form.dataset.draft} ${field.name}`;
  for (const field of fields) restore(field, sessionStorage.getItem(key(field)) ?? field.value);
  form.addEventListener("input", ({ target }) => {
    sessionStorage.setItem(key(target), target.value);
    nothing.hidden = true;
  });

  form.addEventListener("submit", (event) => {
    if (event.submitter !== primary) return;
    const crowded = [...form.querySelectorAll(".cells [aria-invalid=true]")].find((box) => !DIFFERENCE.test(box.value));
    nothing.hidden = fields.some((field) => field.value.trim());
    if (crowded || !nothing.hidden) event.preventDefault();
    crowded?.focus();
  });

  // Enter moves on to the next box or part, and hands in only from the last.
  form.addEventListener("keydown", (event) => {
    const { target } = event;
    const isPlain = event.key === "Enter" && !(event.ctrlKey || event.metaKey);
    if (!isPlain || event.defaultPrevented || !target.matches("input")) return;
    const stops = [...form.querySelectorAll("[data-answer], .cells input, .option:first-child input")];
    const next = stops.find((stop) => stop.offsetParent && target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
