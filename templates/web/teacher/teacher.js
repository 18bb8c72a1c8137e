// The teacher's pages. Everything listens on the document, since a page's content may be replaced in place.
import { Failure, post } from "../js/site.js";
import { installMarking } from "./marking.js";

const main = document.querySelector("main");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const REFRESH_MS = 5000;
const LEAVING = Symbol("The page stays busy until the next one has loaded.");
const announcer = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
document.body.append(announcer);

async function fetchPage(url) {
  const response = await fetch(url).catch(() => Promise.reject(new Failure(document.body.dataset.offline, 0)));
  return { url: response.url, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

/** Shows another page's content without reloading, so that the keyboard is never out of action. */
async function showInPlace(address) {
  const { url, page } = await fetchPage(address);
  const kept = all("[data-keep]").map((box) => [box.id, box.checked]);
  main.className = page.querySelector("main").className;
  main.replaceChildren(...page.querySelector("main").childNodes);
  document.title = page.title;
  document.querySelector("[name=back]").value = new URL(url).pathname;
  history.replaceState(null, "", url);
  for (const [id, checked] of kept) Object.assign(document.getElementById(id) ?? {}, { checked });
  announcer.textContent = main.querySelector(":scope > .notice[role=status]")?.textContent ?? "";
  const anchor = document.getElementById(new URL(address, url).hash.slice(1));
  if (anchor) anchor.focus();
  else scrollTo(0, 0);
  prepare();
}

/** One thing at a time: a key pressed twice must not act on an answer that hasn't been seen. */
async function attempt(place, action) {
  if (main.ariaBusy) return;
  main.ariaBusy = "true";
  all("[data-failure]").forEach((notice) => notice.remove());
  try {
    if ((await action()) === LEAVING) return;
  } catch (failure) {
    const notice = Object.assign(document.createElement("p"), { className: "notice bad as-typed", role: "alert" });
    notice.textContent = failure.message;
    notice.dataset.failure = "";
    (place.closest(".row, .beside, .question-head, .offers > li, .heading") ?? place).after(notice);
    notice.scrollIntoView({ block: "nearest" });
  }
  main.ariaBusy = null;
}

/** A browser won't send a file that was saved again after it was chosen, and fails as if it were offline. */
async function blameFiles(form, failure) {
  for (const input of failure.status ? [] : all("[type=file]", form)) {
    const readable = Promise.all([...input.files].map((file) => file.slice(0, 1).arrayBuffer()));
    await readable.catch(() => ([input.value, failure.message] = ["", document.querySelector("[data-changed]").dataset.changed]));
  }
  throw failure;
}

main.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.dataset.sure && !confirm(form.dataset.sure)) return;
  const data = new FormData(form, event.submitter);
  for (const input of all("[data-instant]", form)) if (input.value) data.set(input.name, new Date(input.value).toISOString());
  attempt(event.submitter ?? form.lastElementChild, async () => {
    const { go } = await post(form.getAttribute("action") ?? location.href, data).catch((failure) => blameFiles(form, failure));
    if ("stay" in form.dataset) return showInPlace(go);
    location.assign(go);
    return LEAVING;
  });
});

main.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  const link = event.target.closest("a[data-stay]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  attempt(link, () => showInPlace(link.href));
});

function filterRows() {
  const wanted = document.querySelector("[data-filter]")?.value.trim() ?? "";
  const folded = (text) => text.normalize("NFKC").toLowerCase();
  for (const row of all("[data-rows] > tr")) row.hidden = !folded(row.textContent).includes(folded(wanted));
}

/** `data-if="name=value"` marks a field that matters only with that choice. */
function showWhatApplies() {
  for (const field of all("[data-if]")) {
    const [name, value] = field.dataset.if.split("=");
    field.hidden = new FormData(field.closest("form")).get(name) !== value;
    for (const control of all("input, select", field)) control.disabled = field.hidden;
  }
}

function localiseTimes(root) {
  const locale = document.documentElement.lang === "en" ? "en-GB" : "zh-CN";
  const today = new Intl.DateTimeFormat(locale, { timeStyle: "short" });
  const otherDay = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  for (const element of all("time", root)) {
    const time = new Date(element.dateTime);
    element.textContent = (time.toDateString() === new Date().toDateString() ? today : otherDay).format(time);
  }
  for (const input of all("[data-instant]", root).filter((input) => input.dataset.instant)) {
    const time = new Date(input.dataset.instant);
    input.defaultValue = new Date(time - time.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
}

function prepare() {
  localiseTimes(main);
  showWhatApplies();
  main.querySelector("[data-focus]")?.focus({ preventScroll: true });
}

async function refresh(box) {
  if (!box.checked || document.hidden || main.ariaBusy) return;
  const { url, page } = await fetchPage(location.href);
  if (new URL(url).pathname !== location.pathname) return location.reload();
  localiseTimes(page);
  const focused = document.activeElement.id;
  for (const old of all("[data-fresh]")) {
    const fresh = page.getElementById(old.id);
    if (fresh && fresh.textContent !== old.textContent) old.replaceWith(fresh);
  }
  filterRows();
  document.getElementById(focused)?.focus({ preventScroll: true });
}

async function keepFresh(box) {
  const isStale = await refresh(box).then(() => false, () => true);
  document.querySelector("[data-stale]").hidden = !isStale;
  setTimeout(keepFresh, REFRESH_MS, box);
}

async function followJob(place) {
  try {
    const reply = await fetch(location.href, { headers: { Accept: "application/json" } });
    const { ended, html } = await reply.json();
    if (ended || !reply.ok) return location.reload();
    place.innerHTML = html;
    followJob(place);
  } catch {
    setTimeout(followJob, REFRESH_MS, place);
  }
}

main.addEventListener("input", (event) => event.target.matches("[data-filter]") && filterRows());
main.addEventListener("change", showWhatApplies);
addEventListener("pageshow", (event) => {
  if (event.persisted) main.ariaBusy = null;
  showWhatApplies();
});
prepare();
installMarking(main);
all("[data-refresh]").forEach((box) => setTimeout(keepFresh, REFRESH_MS, box));
all("[data-job]").forEach(followJob);
