// What the paper's scripts share: its words, and ways to show them.

const MEGABYTE = 2 ** 20;

export const byId = (id) => document.getElementById(id);
const words = JSON.parse(byId("words").textContent);
export const say = (name, values = {}) => words[name].replace(/{(\w+)}/g, (_, key) => values[key]);
export const listed = (labels) => labels.join(say("comma"));

/** A live region reads out whatever is set, even if it is the same. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function tell(root, text, tone = "") {
  const message = root.querySelector("[data-message]");
  for (const name of ["good", "warn", "bad"]) message.classList.toggle(name, name === tone);
  message.classList.toggle("notice", Boolean(tone));
  setText(message, text);
}

/** Gives `take` each file that is picked in the box, or `refuse` the reason why not. */
export function takeFiles(box, megabytes, take, refuse) {
  const input = box.querySelector("[type=file]");
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    input.value = "";
    if (file.size > megabytes * MEGABYTE) return refuse(say("too_large", { count: megabytes }));
    // It may be sent again, by when the file itself may have changed or gone.
    const bytes = await file.arrayBuffer().catch(() => refuse(say("file_unread")));
    if (bytes) take(bytes, file.name);
  });
}
