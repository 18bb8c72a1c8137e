// What the pages of a sitting share.

export const { paper, address, state } = JSON.parse(document.getElementById("sitting").textContent);

const prefix = `quizgen:${paper}:`;

function attempt(action) {
  try {
    return action();
  } catch {
    return null; // Storage is off or full. The open page still holds the edits.
  }
}

/** Edits that the server has not acknowledged. Each part has its own key, so tabs don't undo each other. */
export const unsent = {
  get: (label) => attempt(() => JSON.parse(localStorage.getItem(prefix + label))),
  put: (label, edit) => attempt(() => localStorage.setItem(prefix + label, JSON.stringify(edit))),
  /** Forgets those that the server's answers have caught up with, and gives the rest. */
  beyond(answers) {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.flatMap((key) => {
      const label = key.slice(prefix.length);
      const edit = key.startsWith(prefix) && unsent.get(label);
      if (!edit) return [];
      if (edit.stamp > (answers[label]?.stamp ?? 0)) return [[label, edit]];
      localStorage.removeItem(key);
      return [];
    });
  },
};

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Goes to whichever page is now due. */
export const moveOn = () => location.replace(address);
