// Work that the server may not have, kept in the browser through a reload.
import { paper, state } from "./common.js";

const prefix = `quizgen:${paper}:`;

/** Another student may have had this paper here earlier, from a copy of the exam's folder. */
const isOurs = ({ stamp }) => stamp >= (state.started ?? Infinity);

function attempt(action) {
  try {
    return action();
  } catch {
    return null; // Storage is off or full. The open page still holds the edits.
  }
}

/** Each part's last edit, under its own key, so that tabs don't undo each other. */
function shelf(storage) {
  const keys = () => (attempt(() => Object.keys(storage())) ?? []).filter((key) => key.startsWith("quizgen:"));
  const read = (key) => {
    const edit = key.startsWith(prefix) && attempt(() => JSON.parse(storage().getItem(key)));
    return edit && isOurs(edit) ? edit : null;
  };
  return {
    get: (label) => read(prefix + label),
    put: (label, edit) => attempt(() => storage().setItem(prefix + label, JSON.stringify(edit))),
    forget: (label) => attempt(() => storage().removeItem(prefix + label)),
    labels: () => keys().flatMap((key) => (read(key) ? key.slice(prefix.length) : [])),
    forgetOthers: () => keys().forEach((key) => read(key) || storage().removeItem(key)),
  };
}

// The next person at a shared computer must not find the answers, so only what is unsent outlasts the tab.
// The tab keeps saved edits too, since a reload may bring a page that was made before they arrived.
const [inBrowser, inTab] = [shelf(() => localStorage), shelf(() => sessionStorage)];
const shelves = [inBrowser, inTab];
const storedLabels = () => shelves.flatMap((one) => one.labels());
inTab.forgetOthers();

/** Whether the server has had this edit, or a later one from the same page. It may not be the one that stands. */
export const isHeard = ({ writer = 0, stamp }, answer) => stamp <= (answer?.heard[writer] ?? 0);

export const lastEdits = {
  get: (label) => shelves.flatMap((one) => one.get(label) ?? []).sort((a, b) => b.stamp - a.stamp)[0],
  put: (label, edit) => shelves.forEach((one) => one.put(label, edit)),
  noteSaved(label, answer) {
    const edit = inBrowser.get(label);
    if (edit && isHeard(edit, answer)) inBrowser.forget(label);
  },
  /** Those that the answers don't take account of, by label. */
  beyond(answers) {
    const edits = storedLabels().map((label) => [label, lastEdits.get(label)]);
    return new Map(edits.filter(([label, edit]) => edit && !isHeard(edit, answers[label])));
  },
  forgetAllBut(kept) {
    for (const label of storedLabels()) if (!kept.has(label)) shelves.forEach((one) => one.forget(label));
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
      if (!isOurs(photo)) continue;
      if (photo.stamp > (answers[photo.label]?.photo_stamp ?? 0)) latest.set(photo.label, photo);
      else unsentPhotos.forget(photo);
    }
    return latest;
  },
};
