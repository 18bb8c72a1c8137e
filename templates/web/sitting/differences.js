// Asks which of two answers to keep, where a file or another device has one that differs from the page's.
import { byId, say, tell } from "./display.js";

const dialog = byId("differences");
const picks = () => [...dialog.querySelectorAll("input[value=file]")];
let [lastAsked, onPage] = [Promise.resolve(), new Map()];

/** True and false are held in English, whatever the page's language. */
function worded(label, typed) {
  const pair = [...byId(`part-${label}`).querySelectorAll(".pair input")];
  return pair.find((input) => input.value === typed)?.parentElement.textContent.trim() ?? typed;
}

function rowFor({ label, typed, doubt }, place) {
  const row = byId("difference").content.cloneNode(true);
  row.querySelector("legend").textContent = say("question", { number: label });
  for (const input of row.querySelectorAll("input")) input.name = place;
  row.querySelector("[data-on-page]").textContent = worded(label, byId(`answer-${label}`).value.trim()) || say("blank");
  row.querySelector("[data-other]").textContent = worded(label, typed);
  Object.assign(row.querySelector(".notice"), { textContent: doubt, hidden: !doubt });
  return row;
}

async function show(source, others, remarks) {
  onPage = new Map(others.map(({ label }) => [label, byId(`answer-${label}`).value]));
  byId("difference-list").replaceChildren(...others.map(rowFor));
  // A file can be uploaded again, but another device's text is gone once it is turned down, so that is never the default.
  for (const input of dialog.querySelectorAll("input[value=page]")) input.checked = source === "file";
  for (const words of dialog.querySelectorAll("[data-source]")) words.hidden = words.dataset.source !== source;
  tell(dialog, remarks.join("\n"), remarks.length ? "warn" : "");
  byId("pick-all").hidden = source !== "file" || others.length < 2;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue ? others.filter((_, place) => picks()[place].checked) : null;
}

/** Those of `others` that the student picks, or null if they don't decide. One question waits for another. */
export const ask = (source, others, remarks = []) => (lastAsked = lastAsked.then(() => show(source, others, remarks)));

/** Nobody is left to choose between texts of which one has since been replaced. */
export function closeIfStale() {
  if ([...onPage].some(([label, typed]) => byId(`answer-${label}`).value !== typed)) dialog.close();
}

byId("keep-all").addEventListener("click", () => dialog.close());
byId("pick-all").addEventListener("click", () => picks().forEach((input) => (input.checked = true)));
