export const byId = (id) => document.getElementById(id);

/** Strings become text nodes, so nothing that a player typed is ever read as markup. */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

/** The children of a <dl>, from pairs of a term and its meaning. */
export const definitions = (meanings) =>
  [...meanings].flatMap(([term, text]) => [element("dt", { translate: "no" }, term), element("dd", {}, text)]);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** On a phone, focusing an input covers half the page with a keyboard. */
export const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** A new node each time, so that a screen reader also speaks a repeated message. */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text));
}

/** Calls `send` with the typed text, but not for the Enter that ends an IME composition. */
export function onEntry(form, input, send) {
  let composing = false;
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => (composing = false));
  input.addEventListener("keydown", (event) => {
    // Safari ends the composition first, and marks its Enter only by the key code.
    const chooses = composing || event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && chooses) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    input.focus();
    if (input.value.trim()) send(input.value.trim());
  });
}

/** Letters, Backspace and pasted text go to the input from anywhere on the page. */
export function typeAnywhere(input) {
  // After a click in a dialog, Chromium gives the input back its focus but not its caret.
  let caretLost = false;
  document.addEventListener("pointerdown", ({ target }) => (caretLost = Boolean(target.closest("dialog")) || caretLost));
  document.addEventListener("keydown", ({ key = "", target, ctrlKey, metaKey }) => {
    if (caretLost && target === input) {
      input.blur();
      input.focus();
    }
    caretLost = false;
    if (target.matches("input:not([type=radio], [type=checkbox]), textarea") || document.querySelector("dialog:modal")) return;
    const isText = /^(\S|Backspace|Dead|Process)$/u.test(key) || (key === "Enter" && target === document.body);
    if (ctrlKey || metaKey ? key === "v" : isText) input.focus();
  });
}

/** Taps on these buttons leave the focus in the input, so a phone's keyboard stays open. */
export function keepKeyboardOpen(container) {
  container.addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });
}

export const shortDate = (iso, options = {}) =>
  new Date(`${iso}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric", ...options });

const awaited = new Set();

/** Runs a request, and shows and speaks its message, or its failure, in `output`. One at a time. */
export async function reportTo(output, request) {
  if (awaited.has(output)) return;
  awaited.add(output);
  try {
    output.textContent = (await request()) ?? "";
    output.classList.remove("problem");
  } catch (error) {
    output.textContent = error.message;
    output.classList.add("problem");
  }
  awaited.delete(output);
  if (!output.textContent) return;
  announce(output.textContent);
  output.scrollIntoView({ block: "center" });
}

/** Fills in the page's statistics, from a reply that has them. */
export function showFigures({ stats, pars_without_hints }) {
  const figures = { ...stats, pars_without_hints };
  for (const figure of document.querySelectorAll("[data-stat]")) figure.textContent = figures[figure.dataset.stat];
}
