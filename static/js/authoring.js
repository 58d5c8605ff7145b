// Shows what players would face while an editor types a chain, or a game's two words.

const byId = (id) => document.getElementById(id);
const panel = byId("analysis");
const [chain, stops, start, end, par] = ["id_chain", "id_stops", "id_start_word", "id_end_word", "wanted-par"].map(byId);
const series = (kind = "") => document.querySelector(kind ? `[name=kind][value=${kind}]` : "[name=kind]:checked");
let latest;

async function analyse() {
  latest?.abort();
  const request = new AbortController();
  latest = request;
  const values = Object.entries({ chain, stops, start, end, par }).map(([name, field]) => [name, field.value]);
  const query = new URLSearchParams([...values, ["kind", series()?.value ?? panel.dataset.kind]]);
  byId("suggesting").hidden = Boolean(chain.value);
  try {
    const response = await fetch(`${panel.dataset.url}?${query}`, { signal: request.signal, redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    panel.innerHTML = await response.text(); // escaped by the template
  } catch {
    if (!request.signal.aborted) panel.textContent = "Could not check these words. Saving checks them too.";
  }
}

async function makeFamiliar(words, agreed = "") {
  const body = new URLSearchParams({ chain: words, agreed, csrfmiddlewaretoken: chain.form.csrfmiddlewaretoken.value });
  byId("link-status").textContent = "Changing the dictionary…";
  try {
    const response = await fetch(panel.dataset.links, { method: "POST", body, redirect: "error" });
    const { message = "Nothing was changed.", effects, token } = await response.json();
    if (effects && confirm(["This would also change:", ...effects].join("\n"))) return makeFamiliar(words, token);
    byId("link-status").textContent = message;
  } catch {
    byId("link-status").textContent = "Could not change the dictionary.";
  }
}

/** Says what a new game would replace. */
async function lookAtDay() {
  const status = byId("day-status");
  const asked = () => `${new URLSearchParams({ day: byId("id_date").value, kind: series().value })}`;
  const query = asked();
  const { message = "" } = await fetch(`${status.dataset.url}?${query}`).then((response) => response.json()).catch(() => ({}));
  if (query === asked()) status.textContent = message;
}

/** A saved game keeps its series, so the other one starts a new form. */
function choose(kind) {
  if (series(kind)) series(kind).click();
  else location.assign(`../../add/?${new URLSearchParams({ kind, chain: chain.value, stops: stops.value })}`);
}

/** The ends follow the chain. Editing an end sets a saved answer aside, and mends a typed chain. */
function reconcile(edited) {
  const words = chain.value.match(/\p{L}+/gu) ?? [];
  if (edited === chain) {
    [start.value, end.value] = [words[0] ?? "", words.length > 1 ? words.at(-1) : ""];
    const kept = stops.value.match(/\p{L}+/gu) ?? [];
    if (!kept.every((stop) => words.slice(1, -1).includes(stop))) stops.value = ""; // they are chosen again
  } else if (words.length > 1 && [start, end].includes(edited)) {
    words[edited === start ? 0 : words.length - 1] = edited.value;
    chain.value = chain.value === chain.defaultValue ? "" : words.join(", ");
  }
}

if (panel && chain) {
  let pause;
  chain.form.addEventListener("input", ({ target }) => {
    if (![chain, stops, start, end, par, series()].includes(target)) return;
    reconcile(target);
    clearTimeout(pause);
    pause = setTimeout(analyse, 150);
  });
  panel.addEventListener("click", async ({ target }) => {
    if (!target.matches("button")) return;
    const asked = target.dataset;
    if (asked.target) {
      end.value = asked.target;
      end.focus();
    }
    if (asked.stops !== undefined) stops.value = asked.stops;
    if (asked.kind) choose(asked.kind);
    else if (asked.stops && series()) choose("journey");
    if (asked.familiar) {
      target.disabled = true;
      await makeFamiliar(asked.familiar);
    }
    analyse();
  });
  analyse();
}

if (byId("day-status")) {
  // The admin's calendar sets the date without an input event, and then focuses it.
  for (const event of ["input", "focusin"]) byId("id_date").addEventListener(event, lookAtDay);
  for (const kind of document.getElementsByName("kind")) kind.addEventListener("change", lookAtDay);
  lookAtDay();
}
