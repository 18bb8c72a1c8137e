// Text that lost its place to one from another tab or device. The student compares the two when they like.
import { ask } from "./differences.js";
import { byId } from "./display.js";

/** Gives a function that brings the notices up to date. */
export function offerDisplaced(saver) {
  const labels = [...saver.fields.keys()];

  async function compare(label) {
    const typed = saver.displaced(label).at(-1);
    const picked = await ask("device", [{ label, typed }]);
    if (!picked) return;
    // A pick is saved as typing is, so it holds offline too, and whatever another device has done since.
    const kept = picked.length ? typed : saver.typed(label);
    saver.write(label, kept);
    const stands = (await saver.save()) && saver.typed(label) === kept;
    if (stands) await saver.send("discard", [label, typed]).catch(() => saver.save());
  }

  for (const label of labels) byId(`displaced-${label}`).querySelector("button").addEventListener("click", () => compare(label));
  return () => {
    for (const label of labels) byId(`displaced-${label}`).hidden = !saver.displaced(label).length;
  };
}
