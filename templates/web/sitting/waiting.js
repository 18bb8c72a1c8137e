// The start page and the receipt, which change when the teacher opens, reopens or releases.
import { post } from "../js/site.js";
import { address, element, inPaperOrder, moveOn, sourceOf, state } from "./common.js";
import { lastEdits, unsentPhotos } from "./unsent.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });
for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));

/** Whether the paper has this text, or one that was typed later on another device and goes on from it. */
function isIn(edit, answer) {
  const [typed, held] = [edit.typed.trim(), answer?.typed.trim() ?? ""];
  return held === typed || (answer?.stamp > edit.stamp && held.startsWith(typed));
}

async function listUnsent(notice) {
  const edits = new Map([...lastEdits.beyond(state.answers)].filter(([label, edit]) => !isIn(edit, state.answers[label])));
  lastEdits.forgetAllBut(edits);
  const photos = await unsentPhotos.beyond(state.answers);
  const { blank, removed, photo: alt } = notice.dataset;
  const remark = (textContent) => element("p", { textContent, className: "muted" });
  for (const label of inPaperOrder([...edits.keys(), ...photos.keys()])) {
    const [edit, photo, entry] = [edits.get(label), photos.get(label), element("dd")];
    if (edit) entry.append(edit.typed.trim() ? element("p", { textContent: edit.typed, className: "as-typed code" }) : remark(blank));
    if (photo) entry.append(photo.bytes ? element("img", { src: sourceOf(photo.bytes), alt: alt.replace("{label}", label) }) : remark(removed));
    notice.querySelector("dl").append(element("dt", { textContent: label }), entry);
    notice.hidden = false;
  }
}
document.querySelectorAll("#unsent").forEach(listUnsent);

// A browser that is too old for the paper is better found before the clock starts.
if (window.HTMLDialogElement) document.querySelector("#needs-script")?.remove();

// Spread out, so that a class doesn't ask all at once.
const pause = (state.stage === "waiting" ? 3000 : 15000) * (1 + Math.random());
setInterval(async () => {
  const latest = document.hidden ? null : await post(`${address}/save`, {}).catch(() => null);
  if (latest && (latest.stage !== state.stage || latest.released !== state.released)) moveOn();
}, pause);
