// Keeps the page's answers and the server's in step. For each part, the text that was typed last stands,
// and the server keeps any that it displaced unseen.
import { post } from "../js/site.js";
import { restore } from "../js/widgets.js";
import { address, state } from "./common.js";
import { isHeard, lastEdits } from "./unsent.js";

const AFTER_TYPING = 700;
const AFTER_FAILURE = 2000;
const WHEN_IDLE = 15000;
const PATIENCE = 10000;
export const [WRITER] = crypto.getRandomValues(new Uint32Array(1));
export const UPLOAD_PATIENCE = 300000;

/** Fires `change` whenever `state`, `edits` or `failure` may have changed. */
export class Saver extends EventTarget {
  state = state;
  /** Not yet acknowledged, by label. */
  edits = new Map();
  failure = null;
  #offset = state.now - Date.now();
  #lastStamp = state.started;
  #timer;
  #due = Infinity;
  #isSending = false;

  constructor(fields, longest) {
    super();
    this.fields = new Map(fields.map((field) => [field.name, field]));
    this.longest = longest;
    this.gather();
    for (const field of fields) field.addEventListener("input", () => this.#edited(field));
    addEventListener("online", () => this.saveIn(0));
    addEventListener("storage", () => this.gather());
    // A phone may never wake a tab that is out of sight, and another tab may have been used meanwhile.
    document.addEventListener("visibilitychange", () => this.save());
    this.saveIn(0);
  }

  /** By the server's clock. */
  get now() {
    return Date.now() + this.#offset;
  }

  get tooLong() {
    return [...this.edits].flatMap(([label, { typed }]) => (typed.length > this.longest ? label : []));
  }

  /** The labels of the parts that have two versions. */
  get clashes() {
    return [...this.fields.keys()].filter((label) => this.displaced(label).length);
  }

  /** The part's latest text, saved or not. */
  typed(label) {
    return (this.edits.get(label) ?? this.state.answers[label])?.typed ?? "";
  }

  displaced(label) {
    return this.state.answers[label]?.displaced ?? [];
  }

  /** Also after all that this page has given, since a slow reply sets its clock back. */
  stampAfter(stamps) {
    return (this.#lastStamp = Math.max(this.now, ...[this.#lastStamp, ...stamps].map((stamp) => (stamp ?? 0) + 1)));
  }

  stampAfterTyping() {
    return this.stampAfter([...Object.values(this.state.answers), ...this.edits.values()].map(({ stamp }) => stamp));
  }

  /** Saves within so many milliseconds. Typing on doesn't put it off. */
  saveIn(wait) {
    if (this.#due <= performance.now() + wait) return;
    clearTimeout(this.#timer);
    this.#due = performance.now() + wait;
    this.#timer = setTimeout(() => {
      this.#due = Infinity;
      if (!this.#isSending) this.save();
    }, wait);
  }

  /** Takes on what this browser holds that is newer, from before a reload or from another tab. */
  gather() {
    for (const [label, edit] of lastEdits.beyond(this.state.answers)) {
      if (!this.fields.has(label) || edit.stamp <= this.edits.get(label)?.stamp) continue;
      this.edits.set(label, edit);
      restore(this.fields.get(label), edit.typed);
      this.saveIn(AFTER_TYPING);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** The student is shown this saved text and picks it or not, so unsent typing is not offered against it again.
   * `picked` is the stamp of the pick, or 0. */
  haveSeen(label, typed, picked) {
    const [edit, answer] = [this.edits.get(label), this.state.answers[label]];
    if (!edit || answer?.typed !== typed) return;
    const isPicked = edit.stamp < picked;
    this.#keep(label, { ...edit, over: answer.stamp, typed: isPicked ? typed : edit.typed });
    if (isPicked) restore(this.fields.get(label), typed);
  }

  /** As if the student had typed it. */
  write(label, typed) {
    restore(this.fields.get(label), typed);
    this.#edited(this.fields.get(label));
  }

  submit() {
    this.gather();
    return this.send(`submit?${new URLSearchParams({ clashes: this.clashes })}`, Object.fromEntries(this.edits));
  }

  async send(action, body, patience = 3 * PATIENCE) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience);
    const reply = await post(`${address}/${action}`, body, { signal: abort.signal }).finally(() => clearTimeout(timer));
    this.#take(reply);
    return reply;
  }

  #edited(field) {
    const label = field.name;
    const [answer, edit] = [this.state.answers[label], this.edits.get(label)];
    this.#keep(label, {
      typed: field.value,
      stamp: this.stampAfter([answer, edit, lastEdits.get(label)].map((one) => one?.stamp)),
      writer: WRITER,
      over: edit?.over ?? answer?.stamp ?? 0,
      follows: edit && { ...edit.follows, [edit.writer ?? 0]: edit.stamp },
    });
    this.saveIn(AFTER_TYPING);
    this.dispatchEvent(new Event("change"));
  }

  #keep(label, edit) {
    this.edits.set(label, edit);
    lastEdits.put(label, edit);
  }

  #sendable() {
    return [...this.edits].filter(([, { typed }]) => typed.length <= this.longest);
  }

  /** Saves at once, and tells whether the paper took it. */
  async save() {
    this.#isSending = true;
    this.gather();
    try {
      await this.send("save", Object.fromEntries(this.#sendable()), PATIENCE);
    } catch (failure) {
      this.failure = failure;
      this.dispatchEvent(new Event("change"));
    }
    this.#isSending = false;
    const isOver = this.state.deadline && this.now > this.state.deadline;
    if (this.failure) this.saveIn(AFTER_FAILURE * (0.5 + Math.random()));
    else this.saveIn(this.#sendable().length ? AFTER_TYPING : isOver ? AFTER_FAILURE : WHEN_IDLE);
    return !this.failure && this.state.stage === "writing";
  }

  #take(reply) {
    this.failure = null;
    this.#offset = reply.now - Date.now();
    const answers = { ...this.state.answers };
    for (const [label, answer] of Object.entries(reply.answers)) {
      const before = answers[label];
      const isOvertaken = before && (answer.stamp < before.stamp || answer.photo_stamp < before.photo_stamp);
      if (isOvertaken) continue;
      answers[label] = answer;
      lastEdits.noteSaved(label, answer);
      const [edit, field] = [this.edits.get(label), this.fields.get(label)];
      if (edit && !isHeard(edit, answer)) continue;
      this.edits.delete(label);
      if ((edit || answer.stamp !== before?.stamp) && field.value !== answer.typed) restore(field, answer.typed);
    }
    this.state = { ...reply, answers };
    this.dispatchEvent(new Event("change"));
  }
}
