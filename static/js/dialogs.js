import { byId } from "./dom.js";

/** A modal <dialog> traps the focus, and gives it back on closing. */
export function openDialog(id, { modal = true } = {}) {
  const dialog = byId(id);
  if (dialog.open) return dialog;
  document.querySelector("dialog:modal")?.close();
  modal ? dialog.showModal() : dialog.show();
  // Start at the heading, so that a long dialog is read, and shown, from its top.
  const heading = dialog.querySelector("h2");
  heading.tabIndex = -1;
  heading.focus();
  return dialog;
}

export function wireDialogs() {
  document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const opener = target.closest("[data-open]");
    if (opener) openDialog(opener.dataset.open);
    else if (target.closest("[data-close]")) target.closest("dialog").close();
    else if (target.matches("dialog")) {
      const box = target.getBoundingClientRect();
      if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
    }
  });
}
