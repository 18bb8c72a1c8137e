// What every page's scripts share.

/** A request that failed. `status` is 0 if the server was not reached, and `message` is fit to show. */
export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Posts FormData or URLSearchParams as a form, or anything else as JSON, and gives the JSON reply. */
export async function post(url, body, options = {}) {
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const headers = {
    Accept: "application/json",
    "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
    ...(isForm ? {} : { "Content-Type": "application/json" }),
  };
  let response, reply;
  try {
    response = await fetch(url, { method: "POST", headers, body: isForm ? body : JSON.stringify(body), ...options });
    reply = await response.json();
  } catch {
    throw new Failure(document.body.dataset.offline, response?.status ?? 0);
  }
  if (!response.ok) throw new Failure(reply.error, response.status);
  return reply;
}

/** Calls `action` once the calls have stopped for so many milliseconds. */
export function debounce(action, wait) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  };
}

addEventListener("keydown", (event) => {
  // An input method's keys are its own. Safari ends the composition before the Enter, and tells only by the code.
  if (event.isComposing || event.keyCode === 229) event.stopPropagation();
  else if (event.key === "Enter" && event.target.matches("[data-no-enter] :is(input, select)")) event.preventDefault();
}, { capture: true });

// The second half of a double click must not land on the page, card or dialog that the first brought up.
// `data-repeats` marks a control that people do press twice in a row, though it is drawn anew in between.
let clicked;
addEventListener("click", (event) => {
  if (event.detail < 2) clicked = event.target;
  const isSameView = clicked?.isConnected && clicked.closest("dialog") === event.target.closest("dialog");
  if (event.detail < 2 || isSameView || event.target.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

// What was filled in outlasts a change of language. The answer widgets keep their own.
const controls = () => [...document.querySelectorAll("main :is(input, select, textarea):not(.answer *, [type=file], [type=password], [name=csrf_token])")];
const back = document.querySelector("[name=back]");
const isChanged = (one) =>
  one.matches("[type=checkbox], [type=radio]") ? one.checked !== one.defaultChecked : one.value !== (one.defaultValue ?? one.querySelector("[selected]")?.value);
back.form.addEventListener("submit", () => {
  // Hidden fields say what the form was filled in against, so a stale form must keep them to be refused.
  const forms = controls().filter(isChanged).map((one) => one.form);
  const isKept = (one) => (one.type === "hidden" ? forms.includes(one.form) : isChanged(one));
  const changed = controls().map((one) => isKept(one) && { name: one.name, value: one.value, checked: one.checked });
  sessionStorage.setItem("filled-in", JSON.stringify({ [back.value]: changed }));
});
addEventListener("DOMContentLoaded", () => {
  const changed = JSON.parse(sessionStorage.getItem("filled-in"))?.[back.value] ?? [];
  sessionStorage.removeItem("filled-in");
  for (const [index, one] of controls().entries()) {
    if (changed[index]?.name !== one.name) continue;
    Object.assign(one, changed[index]).dispatchEvent(new Event("input", { bubbles: true }));
    if (one.checked) one.closest("details")?.setAttribute("open", "");
  }
});

document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
