import { wireDialogs } from "./dialogs.js";
import "./presses.js";

wireDialogs();

// It serves only the offline page, so it can never hold back an update.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

// iOS lays its keyboard over the page and does not resize it.
const viewport = window.visualViewport;
viewport?.addEventListener("resize", () => {
  if (viewport.scale > 1.01) return; // a pinch, not a keyboard
  const covered = innerHeight - viewport.height > 1;
  const { style } = document.documentElement;
  style.setProperty("--visible-height", covered ? `${viewport.height}px` : "");
  if (covered) scrollTo(0, 0);
});
