// Marking by keyboard. A control's `data-shortcut` is the key that presses it, or that moves into it.

const TEXT = "textarea, select, input:not([type=checkbox])";

function addUp(form) {
  const ticked = [...form.querySelectorAll("[data-points]:checked")];
  const sum = ticked.reduce((sum, box) => sum + Number(box.dataset.points), 0);
  form.elements.points.value = Math.round(sum * 100) / 100;
}

function press(control) {
  if (control.matches(TEXT)) {
    control.focus();
    control.select();
  } else {
    // A screen reader then says which item was ticked.
    if (control.matches("[type=checkbox]")) control.focus({ preventScroll: true });
    control.closest(".item")?.scrollIntoView({ block: "nearest" });
    control.click();
  }
}

function onKey(main, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const form = main.querySelector("[data-ruling]");
  if (form && event.key === "Enter" && !event.shiftKey && !event.target.matches("a, button, summary")) {
    event.preventDefault();
    if (!event.repeat) form.requestSubmit(form.querySelector(".primary"));
  } else if (form && event.key === "Escape") {
    main.querySelector("[data-focus]").focus();
  } else if (!event.target.matches(TEXT)) {
    // By the key's place for digits, which need Shift on some keyboards.
    const key = /^Digit\d$/.test(event.code) ? event.code.at(-1) : event.key.toLowerCase();
    const control = main.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat && !main.ariaBusy) press(control);
  }
}

export function installMarking(main) {
  document.addEventListener("keydown", (event) => onKey(main, event));
  main.addEventListener("change", ({ target }) => target.matches("[data-points]") && addUp(target.form));
  main.addEventListener("input", ({ target }) => {
    // Points that are filled in from an earlier mark would overrule what is retyped.
    const points = target.name === "reading" && target.form.elements.points;
    if (points && points.value === points.defaultValue) points.value = points.defaultValue = "";
  });
  main.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-all]");
    if (!button) return;
    for (const box of button.form.querySelectorAll("[data-points]")) box.checked = button.dataset.all === "true";
    button.form.elements.points.value = button.dataset.all === "true" ? button.form.dataset.ruling : 0;
    main.querySelector("[data-focus]").focus({ preventScroll: true });
  });
}
