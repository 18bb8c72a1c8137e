// Uploading an answer file. It fills in the blanks, and takes the place of another answer only if the student picks it.
import { ask } from "./differences.js";
import { byId, listed, say, takeFiles, tell } from "./display.js";
import { UPLOAD_PATIENCE, WRITER } from "./saver.js";

const MEGABYTES = 1;
const PAUSE = 3000;
const box = byId("by-file");
let lastTyped = -Infinity;
byId("questions").addEventListener("input", ({ target }) => (lastTyped = box.contains(target) ? -Infinity : performance.now()));

/** A slow reply may come while the student is typing, and a dialog would swallow their keys. */
async function pauseInTyping() {
  while (performance.now() < lastTyped + PAUSE) await new Promise((resolve) => setTimeout(resolve, 250));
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
  }

  get isSending() {
    return this.#sending > 0;
  }

  async #take(file) {
    this.#latest = file;
    const stamp = this.#saver.stampAfterTyping();
    const { differing, remarks } = await this.#send(file, stamp, []);
    await pauseInTyping();
    if (!differing.length || file !== this.#latest || this.#saver.state.stage !== "writing") return;
    const chosen = await ask("file", differing, remarks);
    if (chosen?.length) await this.#send(file, stamp, chosen.map(({ label }) => label));
  }

  /** With the stamps, a slow upload leaves alone whatever is typed or cleared while it is on its way. */
  async #send(file, stamp, replacing) {
    const [body, picked] = [new FormData(), this.#saver.stampAfterTyping()];
    body.append("file", file);
    body.append("writer", WRITER);
    body.append("stamp", stamp);
    body.append("replacing_stamp", picked);
    for (const label of replacing) body.append("replacing", label);
    tell(box, say("uploading"));
    this.#count(1);
    const { in_file: answers, remarks } = await this.#saver.send("answer-file", body, UPLOAD_PATIENCE).finally(() => this.#count(-1));
    for (const { label, typed } of answers) this.#saver.haveSeen(label, typed, replacing.includes(label) ? picked : 0);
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
