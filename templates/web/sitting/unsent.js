// Work that the server may not have, kept in the browser through a reload.
import { paper, state } from "./common.js";

const prefix = `quizgen:${paper}:`;
const KEPT_ONCE_SAVED = 60000;

/** Another student may have had this paper here earlier, from a copy of the exam's folder. */
const isOurs = ({ stamp }) => stamp >= state.started;

function attempt(action) {
  try {
    return action();
  } catch {
    return null; // Storage is off or full. The open page still holds the edits.
  }
}

const stored = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));
const storedKeys = (start) => (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(start));
const storedLabels = () => storedKeys(prefix).map((key) => key.slice(prefix.length));

/** The next person at a shared computer must not find the answers. */
function forgetSaved() {
  for (const key of storedKeys("quizgen:")) {
    const age = Date.now() - stored(key)?.savedAt;
    if (Math.abs(age) >= (key.startsWith(prefix) ? KEPT_ONCE_SAVED : 0)) localStorage.removeItem(key);
  }
}
forgetSaved();
setInterval(forgetSaved, KEPT_ONCE_SAVED / 4);

/** Whether the server has had this edit, or a later one from the same page. It may not be the one that stands. */
export const isHeard = ({ writer = 0, stamp }, answer) => stamp <= (answer?.heard[writer] ?? 0);

/** Each part's last edit in this browser, under its own key, so that tabs don't undo each other.
 * It stays a while once it is saved, for a tab that was asleep or still loading, and so has yet to hear of it. */
export const lastEdits = {
  get: (label) => stored(prefix + label),
  put: (label, edit) => attempt(() => localStorage.setItem(prefix + label, JSON.stringify(edit))),
  noteSaved(label, answer) {
    const edit = lastEdits.get(label);
    if (edit && !edit.savedAt && isHeard(edit, answer)) lastEdits.put(label, { ...edit, savedAt: Date.now() });
  },
  /** Those that the answers don't take account of, by label. */
  beyond(answers) {
    const edits = storedLabels().map((label) => [label, lastEdits.get(label)]);
    return new Map(edits.filter(([label, edit]) => edit && isOurs(edit) && !isHeard(edit, answers[label])));
  },
  forgetAllBut(kept) {
    for (const label of storedLabels()) if (!kept.has(label)) localStorage.removeItem(prefix + label);
  },
};

const inStore = (action) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("quizgen");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then(
      (db) =>
        new Promise((resolve, reject) => {
          const transaction = db.transaction("photos", "readwrite");
          const request = action(transaction.objectStore("photos"));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = reject;
          db.close();
        }),
    )
    .catch(() => null); // As with the edits, the open page still holds the photos.

/** Unsent photos, which are too big for localStorage. Each is `{ label, stamp, bytes }`, and a removal has no bytes. */
export const unsentPhotos = {
  put: (photo) => inStore((store) => store.put(photo, [paper, photo.label, photo.stamp])),
  forget: ({ label, stamp }) => inStore((store) => store.delete([paper, label, stamp])),
  /** Forgets those that the server's answers have caught up with, and gives the latest of the rest by label. */
  async beyond(answers) {
    const latest = new Map();
    for (const photo of (await inStore((store) => store.getAll(IDBKeyRange.bound([paper], [paper, []])))) ?? []) {
      if (isOurs(photo) && photo.stamp > (answers[photo.label]?.photo_stamp ?? 0)) latest.set(photo.label, photo);
      else unsentPhotos.forget(photo);
    }
    return latest;
  },
};
