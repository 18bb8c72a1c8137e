// Builds a diagram by pointing. Every action only edits the text, which the server reads and draws.

export function diagram(widget, field, write) {
  const part = (name) => widget.querySelector(`[data-${name}]`);
  const [canvas, palette, ownLabel, arrowLabel] = ["canvas", "palette", "own-label", "arrow-label"].map(part);
  const history = [];
  let chart = { nodes: [], arrows: [] };
  let drawn = ""; // The text that `chart` was read from.
  let selected = null;
  let isOffline = false;

  const nodeButton = (id) => [...canvas.querySelectorAll("[data-node]")].find((button) => button.dataset.node === id);
  const quoted = (label) => `["${label.replaceAll('"', "'")}"]`;
  // A node typed as [label] has no name but its label.
  const name = (id) => (chart.nodes.some((node) => node.id === id && node.label === id) ? quoted(id) : id);
  const arrowLine = ({ source, target, label }) =>
    `${name(source)} -->${label ? `|${label.replaceAll("|", "/")}|` : ""} ${name(target)}`;

  function edit(text) {
    history.push(field.value);
    part("undo").disabled = false;
    write(text);
  }

  /** Undo takes back clicks only, and never text that was typed or that came from elsewhere. */
  function forgetHistory() {
    history.length = 0;
    part("undo").disabled = true;
  }

  const append = (line) => edit(`${field.value.trimEnd()}\n${line}`.trimStart());

  function rewrite(nodes, arrows) {
    if (drawn !== field.value) return; // It would throw away what has not been drawn yet.
    const lines = nodes.map(({ id, label }) => (label && label !== id ? id + quoted(label) : name(id)));
    edit([...lines, ...arrows.map(arrowLine)].join("\n"));
  }

  function add(label) {
    if (/^n\d+$/.test(label)) return append(label); // A node of the printed figure.
    let number = 1;
    while (new RegExp(`\\ba${number}\\b`).test(field.value)) number += 1;
    append(`a${number}${quoted(label)}`);
  }

  function select(id) {
    selected = nodeButton(id) ? id : null;
    for (const button of canvas.querySelectorAll("[data-node]")) {
      button.setAttribute("aria-pressed", button.dataset.node === selected);
    }
    const step = isOffline ? "offline" : selected !== null ? "target" : chart.nodes.length > 1 ? "source" : "nodes";
    const prompt = part("prompt");
    if (prompt.textContent !== prompt.dataset[step]) prompt.textContent = prompt.dataset[step]; // It is read out when set.
    prompt.classList.toggle("unreached", isOffline);
    part("remove-node").disabled = selected === null;
  }

  function pick(id) {
    if (selected === null) return select(id);
    if (selected !== id) {
      append(arrowLine({ source: selected, target: id, label: arrowLabel.value.trim() }));
      arrowLabel.value = "";
    }
    select(null);
  }

  function addOwn() {
    if (ownLabel.value.trim()) add(ownLabel.value.trim());
    ownLabel.value = "";
  }

  palette.addEventListener("click", ({ target }) => target.matches("button") && add(target.value));
  palette.addEventListener("keydown", (event) => {
    const side = { ArrowRight: "next", ArrowDown: "next", ArrowLeft: "previous", ArrowUp: "previous" }[event.key];
    if (!side) return;
    event.preventDefault();
    event.target[`${side}ElementSibling`]?.focus();
  });
  // The palette is one stop for the Tab key.
  palette.addEventListener("focusin", ({ target }) => {
    for (const button of palette.children) button.tabIndex = button === target ? 0 : -1;
  });
  part("add").addEventListener("click", addOwn);
  for (const input of [ownLabel, arrowLabel]) {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      addOwn();
    });
  }
  canvas.addEventListener("click", ({ target }) => {
    const { node, arrow } = target.closest("button")?.dataset ?? {};
    if (node !== undefined) pick(node);
    if (arrow !== undefined) rewrite(chart.nodes, chart.arrows.filter((_, index) => index !== Number(arrow)));
  });
  widget.addEventListener("keydown", ({ key }) => key === "Escape" && select(null));
  part("remove-node").addEventListener("click", () => {
    const others = chart.arrows.filter(({ source, target }) => source !== selected && target !== selected);
    rewrite(chart.nodes.filter(({ id }) => id !== selected), others);
    select(null);
    canvas.focus({ preventScroll: true });
  });
  part("undo").addEventListener("click", () => {
    write(history.pop());
    part("undo").disabled = !history.length;
  });
  field.addEventListener("beforeinput", forgetHistory);

  widget.addEventListener("read", ({ detail: reply }) => {
    const isKept = Boolean(field.value.trim() && !reply?.chart); // Half a line shouldn't wipe the picture.
    canvas.classList.toggle("stale", isKept);
    isOffline = isKept && !reply;
    if (isKept) return select(selected);
    const focused = canvas.contains(document.activeElement) && document.activeElement;
    const wasOpen = canvas.querySelector("details[open]");
    const left = canvas.querySelector(".scroll")?.scrollLeft;
    [chart, drawn] = [reply?.chart ?? { nodes: [], arrows: [] }, field.value];
    canvas.innerHTML = reply?.picture ?? "";
    canvas.querySelector(".scroll")?.scrollTo({ left });
    if (wasOpen) canvas.querySelector("details")?.setAttribute("open", "");
    if (focused) (nodeButton(focused.dataset.node) ?? canvas).focus({ preventScroll: true });
    select(selected);
  });
  return forgetHistory;
}
