import { byId } from "./dom.js";

/** The share sheet on a phone, else the clipboard, else text to select. */
export async function share(text) {
  byId("share-text").hidden = true;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return; // the player changed their mind
    }
  }
  try {
    await navigator.clipboard.writeText(text); // there is no clipboard on plain HTTP
    byId("share-status").textContent = "Copied. Paste it anywhere.";
  } catch {
    byId("share-status").textContent = "Copy this text:";
    const box = Object.assign(byId("share-text"), { hidden: false, value: text });
    box.focus();
    box.select();
  }
}
