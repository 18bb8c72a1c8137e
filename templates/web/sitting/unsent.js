// Work that the server has not acknowledged, kept in the browser through a reload.
import { paper } from "./common.js";

const prefix = `quizgen:${paper}:`;

function attempt(action) {
  try {
    return action();
  } catch {
    return null; // Storage is off or full. The open page still holds the edits.
  }
}

/** Whether the server has had this edit, or a later one from the same page. It may not be the one that stands. */
export const isHeard = ({ writer = 0, stamp }, answer) => stamp <= (answer?.heard[writer] ?? 0);

/** Edits that the server has not acknowledged. Each part has its own key, so tabs don't undo each other. */
export const unsent = {
  get: (label) => attempt(() => JSON.parse(localStorage.getItem(prefix + label))),
  put: (label, edit) => attempt(() => localStorage.setItem(prefix + label, JSON.stringify(edit))),
  /** Forgets those that the server has had, and gives the rest. */
  beyond(answers) {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.flatMap((key) => {
      const label = key.slice(prefix.length);
      const edit = key.startsWith(prefix) && unsent.get(label);
      if (!edit) return [];
      if (!isHeard(edit, answers[label])) return [[label, edit]];
      localStorage.removeItem(key);
      return [];
    });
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

/** Likewise the photos, which are too big for localStorage. Each is `{ label, stamp, bytes }`, and a removal has no bytes. */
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
