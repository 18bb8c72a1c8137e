// Text that lost its place to typing in another tab or on another device. It is offered until the student chooses.
import { ask } from "./differences.js";
import { byId } from "./display.js";

export function offerDisplaced(root, saver) {
  const offered = new Set();
  const held = () => Object.entries(saver.state.answers).flatMap(([label, { displaced }]) => displaced.map((typed) => ({ label, typed })));

  /** One text for each part at a time, so that no pick undoes another. */
  async function offer(texts) {
    const others = [...new Map(texts.map((one) => [one.label, one])).values()];
    for (const one of others) offered.add(JSON.stringify(one));
    const picked = await ask("device", others);
    if (picked) for (const one of others) await saver.send("choose", [one.label, one.typed, picked.includes(one)]);
  }

  let isAsking = false;
  async function offerInTurn(texts) {
    if (isAsking || !texts.length || root.disabled || saver.state.stage !== "writing") return;
    isAsking = true;
    await offer(texts).catch(() => saver.save()); // The text is still held, and its notice stays.
    isAsking = false;
    show();
  }

  function show() {
    for (const label of saver.fields.keys()) byId(`displaced-${label}`).hidden = !saver.state.answers[label]?.displaced.length;
    offerInTurn(held().filter((one) => !offered.has(JSON.stringify(one))));
  }

  root.addEventListener("click", ({ target }) => target.matches("[data-compare]") && offerInTurn(held()));
  return show;
}
