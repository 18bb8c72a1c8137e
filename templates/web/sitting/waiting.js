// The start page and the receipt, which change when the teacher opens, reopens or releases.
import { post } from "../js/site.js";
import { address, element, moveOn, state, unsent } from "./common.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });
for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));

const notice = document.getElementById("unsent");
for (const [label, { typed }] of notice ? unsent.beyond(state.answers) : []) {
  notice.hidden = false;
  notice.querySelector("dl").append(element("dt", { textContent: label }), element("dd", { textContent: typed, className: "as-typed code" }));
}

// Spread out, so that a class doesn't ask all at once.
const pause = (state.stage === "waiting" ? 3000 : 15000) * (1 + Math.random());
setInterval(async () => {
  const latest = document.hidden ? null : await post(`${address}/save`, {}).catch(() => null);
  if (latest && (latest.stage !== state.stage || latest.released !== state.released)) moveOn();
}, pause);
