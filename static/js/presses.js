// No button sends twice, whether it is double-tapped or its key is held down.

const RESEND_MS = 10_000; // a download leaves the page in place, and its form must work again

const pressable = (target) => target.closest("button:not([data-repeats]), [type=submit], a.button") || target.matches("dialog");

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", (event) => event.detail > 1 && pressable(event.target) && swallow(event), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea") && swallow(event), true);

// For forms that the browser sends itself, as in the admin.
let sent = null;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (sent?.form === event.target && event.timeStamp - sent.at < RESEND_MS) event.preventDefault();
  else sent = { form: event.target, at: event.timeStamp };
});
for (const type of ["input", "pageshow"]) addEventListener(type, () => (sent = null));
