// A grid of entries, kept as text such as [[1, 2], [3, 4]].

const LARGEST = 12;
const GAP = "_";
const SEVERAL_ENTRIES = /[,，、;；]|\d\s+-?[\d.]+(\s|$)/;

/** The size that was chosen is part of the answer, so an empty entry keeps its place. */
function toText(rows) {
  const lines = rows.map((row) => `[${row.map((entry) => entry || GAP).join(", ")}]`);
  return rows.flat().some(Boolean) ? `[${lines.join(", ")}]` : "";
}

/** The rows of text that a grid could have written, or null. */
function toRows(text) {
  if (/^\[[^[\];\n]*, [^[\];\n]*\]$/.test(text)) return toRows(`[${text}]`);
  const rows = text.slice(2, -2).split("], [").map((row) => row.split(", ").map((entry) => (entry === GAP ? "" : entry)));
  const fits = rows.length <= LARGEST && rows.every((row) => row.length === rows[0].length && row.length <= LARGEST);
  return fits && toText(rows) === text ? rows : null;
}

export function matrix(widget, field, write) {
  const [height, width, asText, grid] = ["[data-rows]", "[data-columns]", "[data-as-text]", ".cells"].map((selector) =>
    widget.querySelector(selector),
  );
  // Entries outside the grid are remembered, so that making it smaller by mistake loses nothing.
  let entries = [];
  const range = (select) => [...Array(Number(select.value)).keys()];
  const shown = () => range(height).map((r) => range(width).map((c) => entries[r]?.[c]?.trim() ?? ""));

  function showFaults() {
    for (const input of grid.children) input.ariaInvalid = !asText.checked && SEVERAL_ENTRIES.test(input.value);
    const isCrowded = Boolean(grid.querySelector("[aria-invalid=true]"));
    widget.querySelector("[data-crowded]").hidden = !isCrowded;
    const filled = new Set(shown().flat().map(Boolean));
    widget.querySelector("[data-gaps]").hidden = asText.checked || isCrowded || filled.size < 2;
  }

  function save() {
    write(toText(shown()));
    showFaults();
  }

  function cell(row, column) {
    const input = Object.assign(document.createElement("input"), {
      type: "text",
      value: entries[row]?.[column] ?? "",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    input.setAttribute("aria-label", grid.dataset.cell.replace("ROW", row + 1).replace("COLUMN", column + 1));
    input.setAttribute("aria-describedby", `precision-${field.name}`);
    input.addEventListener("input", () => {
      (entries[row] ??= [])[column] = input.value;
      save();
    });
    input.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      grid.children[(row + step) * width.value + column]?.focus();
    });
    return input;
  }

  function draw() {
    grid.style.setProperty("--columns", width.value);
    grid.replaceChildren(...range(height).flatMap((row) => range(width).map((column) => cell(row, column))));
    for (const element of widget.querySelectorAll("[data-for-grid]")) element.hidden = asText.checked;
    field.hidden = widget.querySelector("[data-for-text]").hidden = !asText.checked;
    showFaults();
  }

  function show() {
    const rows = field.value ? toRows(field.value) : [];
    entries = rows ?? [];
    if (rows?.length) [height.value, width.value] = [rows.length, rows[0].length];
    asText.checked = !rows;
    draw();
  }

  for (const select of [height, width]) {
    select.addEventListener("input", () => {
      draw();
      save();
    });
  }
  asText.addEventListener("input", () => {
    if (!asText.checked) {
      show();
      asText.checked = false; // Free text stays the answer until the grid is used.
    }
    draw();
  });
  return show;
}
