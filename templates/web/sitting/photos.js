// The photos on a paper. Like typed text, a change is kept and sent again until the server has it.
import { address, sourceOf } from "./common.js";
import { say, takeFiles, tell } from "./display.js";
import { UPLOAD_PATIENCE } from "./saver.js";
import { unsentPhotos } from "./unsent.js";

const AFTER_FAILURE = 3000;
const REFUSALS = [400, 413];

/** Fires `change` whenever `waiting` or `refused` may have changed. */
export class Photos extends EventTarget {
  /** Not yet acknowledged, by label. */
  waiting = new Map();
  /** By label, why the last photo was not taken. */
  refused = new Map();
  #saver;
  #boxes;

  constructor(root, saver) {
    super();
    this.#saver = saver;
    this.#boxes = new Map([...root.querySelectorAll("[data-photo]")].map((box) => [box.dataset.photo, box]));
    for (const [label, box] of this.#boxes) {
      const megabytes = Number(root.dataset.photoMegabytes);
      takeFiles(box, megabytes, (bytes) => this.#choose(label, bytes), (reason) => this.#refuse(label, reason));
      box.querySelector("button").addEventListener("click", () => {
        box.querySelector("input").focus();
        this.#choose(label, null);
      });
    }
    document.addEventListener("visibilitychange", () => this.gather());
    this.gather();
  }

  /** Takes on what this browser holds unsent, from before a reload or from another tab. */
  async gather() {
    for (const [label, photo] of await unsentPhotos.beyond(this.#saver.state.answers)) {
      if (this.#boxes.has(label) && photo.stamp > (this.waiting.get(label)?.stamp ?? 0)) this.#deliver(photo);
    }
  }

  get isStuck() {
    return [...this.waiting.values()].some((photo) => photo.hasFailed);
  }

  /** Where the part's photo can be seen, if it has one. */
  source(label) {
    if (this.waiting.has(label)) return this.waiting.get(label).source;
    const held = this.#saver.state.answers[label]?.photo;
    return held && `${address}/photo/${label}?${held}`;
  }

  show() {
    for (const [label, box] of this.#boxes) {
      const [image, source, waiting] = [box.querySelector("img"), this.source(label), this.waiting.get(label)];
      if (source && image.getAttribute("src") !== source) image.src = source;
      image.hidden = box.querySelector("button").hidden = !source;
      if (this.refused.has(label)) tell(box, this.refused.get(label), "bad");
      else if (waiting?.hasFailed) tell(box, say("photo_waiting"), "warn");
      else tell(box, waiting?.source ? say("uploading") : "");
    }
  }

  #choose(label, bytes) {
    const known = [this.#saver.state.answers[label]?.photo_stamp, this.waiting.get(label)?.stamp];
    const photo = { label, bytes, stamp: this.#saver.stampAfter(known) };
    this.refused.delete(label);
    unsentPhotos.put(photo);
    this.#deliver(photo);
  }

  #refuse(label, reason) {
    this.refused.set(label, reason);
    this.dispatchEvent(new Event("change"));
  }

  async #deliver(kept) {
    const photo = { ...kept, source: kept.bytes && sourceOf(kept.bytes), hasFailed: false };
    const isWanted = () => this.waiting.get(photo.label) === photo;
    this.waiting.set(photo.label, photo);
    this.dispatchEvent(new Event("change"));
    while (isWanted() && !(await this.#isSettled(photo))) {
      photo.hasFailed = true;
      this.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve, AFTER_FAILURE * (0.5 + Math.random())));
    }
    if (isWanted()) {
      await unsentPhotos.forget(photo);
      if (isWanted()) this.waiting.delete(photo.label);
      await this.gather(); // If it was refused, the unsent photo that it replaced is due again.
    }
    if (photo.source) URL.revokeObjectURL(photo.source);
    this.dispatchEvent(new Event("change"));
  }

  /** Sends it once. True if the server has it or a later one, or will never take it. */
  async #isSettled({ label, stamp, bytes }) {
    const isHeld = () => (this.#saver.state.answers[label]?.photo_stamp ?? 0) >= stamp;
    if (isHeld()) return true;
    const body = new FormData();
    body.append("stamp", stamp);
    if (bytes) body.append("file", new Blob([bytes]), "photo");
    try {
      await this.#saver.send(`photo/${label}${bytes ? "" : "/remove"}`, body, UPLOAD_PATIENCE);
      return isHeld();
    } catch (failure) {
      // The photo is at fault only if the paper can be saved otherwise.
      const isSaving = await this.#saver.save();
      if (!(isSaving && REFUSALS.includes(failure.status))) return false;
      if (this.waiting.get(label)?.stamp === stamp) this.refused.set(label, failure.message);
      return true;
    }
  }
}
