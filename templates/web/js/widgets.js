// Brings the widgets of widgets.html to life.
// A widget is a function of its element, its field and `write`. It returns a function that shows the field's text.
import { diagram } from "./diagram.js";
import { matrix } from "./matrix.js";
import { debounce, post } from "./site.js";

const WIDGETS = { choice: options, multi: options, truefalse: options, matrix, diagram };
const refreshers = new WeakMap();
const retries = new WeakMap();

/** Sets a `[data-answer]` control to saved text, without firing `input`. */
export function restore(field, text) {
  field.value = text;
  refreshers.get(field)?.();
}

/** Asks again how the answers inside an element are read, where the server could not be reached. */
export function readAgain(root) {
  for (const output of root.querySelectorAll(".reading.stale")) retries.get(output)?.();
}

function start(widget) {
  const field = widget.querySelector("[data-answer]");
  const write = (text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const show = WIDGETS[widget.dataset.kind]?.(widget, field, write);
  const read = reading(widget, field);
  // The page hears only of the answer, and not of the controls that build it.
  widget.addEventListener("input", (event) => (event.target === field ? read?.() : event.stopPropagation()));
  refreshers.set(field, () => {
    show?.();
    read?.();
  });
  restore(field, field.value);
}

function options(widget, field, write) {
  const boxes = [...widget.querySelectorAll(".option input")];
  const ticked = () => boxes.flatMap((box) => (box.checked ? box.value : [])).join("");
  const stray = widget.querySelector("[data-stray]");
  const show = () => {
    const text = field.value.replace(/[\s,]/g, "").toUpperCase();
    const picks = widget.dataset.kind === "multi" && /^[A-E]+$/.test(text) ? [...text] : [text];
    for (const box of boxes) box.checked = picks.includes(box.value.toUpperCase());
    // Text from an answer file may match no option, and must not look like a blank.
    stray.textContent = field.value;
    stray.hidden = !text || Boolean(ticked());
  };
  const pick = (text) => {
    write(text);
    show();
  };
  for (const box of boxes) box.addEventListener("input", () => pick(ticked()));
  widget.querySelector("[data-clear]").addEventListener("click", () => {
    pick("");
    boxes[0].focus();
  });
  return show;
}

function reading(widget, field) {
  const output = widget.querySelector(".reading");
  if (!output) return null;
  const ask = debounce(async () => {
    retries.delete(output);
    const typed = field.value;
    const body = new URLSearchParams({ form: output.dataset.form, typed });
    for (const node of widget.querySelectorAll(".palette .printed")) body.append("printed", node.textContent);
    const reply = typed.trim() ? await post("/reading", body).catch(() => null) : null;
    if (typed !== field.value) return;
    output.ariaLive = widget.matches(":focus-within") ? "polite" : "off"; // Or a reload reads out every answer.
    output.innerHTML = reply?.html ?? "";
    if (typed.trim() && !reply) retries.set(output, ask);
    else output.classList.remove("stale");
    widget.dispatchEvent(new CustomEvent("read", { detail: reply }));
  }, 150);
  return () => {
    output.classList.add("stale");
    ask();
  };
}

// A figure is shrunk to fit a phone, and a tap gives it its full size.
document.addEventListener("click", ({ target }) => {
  if (target.matches(".figure-frame .figure") && !target.closest("label")) target.classList.toggle("enlarged");
});

addEventListener("online", () => readAgain(document));
document.querySelectorAll(".answer").forEach(start);
