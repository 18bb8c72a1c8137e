// Work that the server may not have, kept in the browser through a reload.
import { paper } from "./common.js";

const prefix = `quizgen:${paper}:`;

function attempt(action) {
  try {
    return action();
  } catch {
    return null; // Storage is off or full. The open page still holds the edits.
  }
}

const storedLabels = () =>
  (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/** Whether the server has had this edit, or a later one from the same page. It may not be the one that stands. */
export const isHeard = ({ writer = 0, stamp }, answer) => stamp <= (answer?.heard[writer] ?? 0);

/** Each part's last edit in this browser, under its own key, so that tabs don't undo each other.
 * It stays once it is saved, for a tab that was asleep or still loading, and so has yet to hear of it. */
export const lastEdits = {
  get: (label) => attempt(() => JSON.parse(localStorage.getItem(prefix + label))),
  put: (label, edit) => attempt(() => localStorage.setItem(prefix + label, JSON.stringify(edit))),
  /** Those that the answers don't take account of, by label. */
  beyond(answers) {
    const edits = storedLabels().map((label) => [label, lastEdits.get(label)]);
    return new Map(edits.filter(([label, edit]) => edit && !isHeard(edit, answers[label])));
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
      if (photo.stamp > (answers[photo.label]?.photo_stamp ?? 0)) latest.set(photo.label, photo);
      else unsentPhotos.forget(photo);
    }
    return latest;
  },
};
