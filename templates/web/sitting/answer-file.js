// Uploading an answer file. It fills in the blanks, and takes the place of another answer only if the student picks it.
import { byId, listed, say, takeFiles, tell } from "./display.js";
import { UPLOAD_PATIENCE } from "./saver.js";

const MEGABYTES = 1;
const [box, dialog] = [byId("by-file"), byId("differences")];
const picks = () => [...dialog.querySelectorAll("input[value=file]")];

function rowFor({ label, typed, doubt }, onPage) {
  const row = byId("difference").content.cloneNode(true);
  row.querySelector("legend").textContent = say("question", { number: label });
  for (const input of row.querySelectorAll("input")) input.name = label;
  row.querySelector("[data-on-page]").textContent = onPage.trim() || say("blank");
  row.querySelector("[data-in-file]").textContent = typed;
  Object.assign(row.querySelector(".notice"), { textContent: doubt, hidden: !doubt });
  return row;
}

/** The labels of the parts for which the student picks the file's answer. */
async function ask(rows, remarks) {
  byId("difference-list").replaceChildren(...rows);
  tell(dialog, remarks.join("\n"), remarks.length ? "warn" : "");
  byId("pick-all").hidden = rows.length < 2;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue ? picks().flatMap((input) => (input.checked ? input.name : [])) : [];
}

/** Fires `change` whenever `isSending` may have changed. */
export class AnswerFile extends EventTarget {
  #sending = 0;
  #saver;
  #latest;

  constructor(saver) {
    super();
    this.#saver = saver;
    const refuse = (reason) => tell(box, reason, "bad");
    takeFiles(box, MEGABYTES, (bytes, name) => this.#take(new File([bytes], name)).catch(({ message }) => refuse(message)), refuse);
    byId("keep-all").addEventListener("click", () => dialog.close());
    byId("pick-all").addEventListener("click", () => picks().forEach((input) => (input.checked = true)));
  }

  get isSending() {
    return this.#sending > 0;
  }

  async #take(file) {
    this.#latest = file;
    const { differing, remarks } = await this.#send(file, []);
    if (!differing.length || file !== this.#latest || this.#saver.state.stage !== "writing") return;
    const chosen = await ask(differing.map((answer) => rowFor(answer, this.#saver.typed(answer.label))), remarks);
    if (chosen.length) await this.#send(file, chosen);
  }

  async #send(file, replacing) {
    const body = new FormData();
    body.append("file", file);
    for (const label of replacing) body.append("replacing", label);
    tell(box, say("uploading"));
    this.#count(1);
    const { in_file: answers, remarks } = await this.#saver.send("answer-file", body, UPLOAD_PATIENCE).finally(() => this.#count(-1));
    const differing = answers.filter(({ label, typed }) => this.#saver.typed(label).trim() !== typed.trim());
    const filled = answers.filter((answer) => !differing.includes(answer));
    const naming = (name, some) => (some.length ? say(name, { labels: listed(some.map(({ label }) => label)) }) : []);
    const said = [naming("filled_in", filled), naming("kept", differing), remarks].flat();
    tell(box, said.join("\n"), differing.length || remarks.length ? "warn" : "good");
    return { differing, remarks };
  }

  #count(change) {
    this.#sending += change;
    this.dispatchEvent(new Event("change"));
  }
}
