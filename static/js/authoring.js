// Shows par, fairness and routes while an editor types a game's two words.

const panel = document.getElementById("analysis");
const [start, end, par] = ["id_start_word", "id_end_word", "wanted-par"].map((id) => document.getElementById(id));
let latest;

async function analyse() {
  latest?.abort();
  const request = new AbortController();
  latest = request;
  const query = new URLSearchParams({ start: start.value, end: end.value, par: par.value });
  try {
    const response = await fetch(`${panel.dataset.url}?${query}`, { signal: request.signal, redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    panel.innerHTML = await response.text(); // escaped by the template
  } catch {
    if (!request.signal.aborted) panel.textContent = "Could not check these words. Saving checks them too.";
  }
}

if (panel && start) {
  let pause;
  for (const field of [start, end, par]) {
    field.addEventListener("input", () => {
      clearTimeout(pause);
      pause = setTimeout(analyse, 150);
    });
  }
  panel.addEventListener("click", ({ target }) => {
    if (!target.dataset.target) return;
    end.value = target.dataset.target;
    end.focus();
    analyse();
  });
  analyse();
}
