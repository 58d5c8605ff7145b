import * as api from "./api.js";
import { byId, plural, reportTo } from "./dom.js";
import { forgetGames } from "./storage.js";

const CODE_MINUTES = 15;
let expiry;

function showCode(code) {
  clearTimeout(expiry);
  byId("code").textContent = code;
  byId("code-status").textContent = "";
  if (code) expiry = setTimeout(showCode, CODE_MINUTES * 60_000, "");
}

/** The server cannot tell a first visit from a browser that throws its cookie away. */
async function needCookie() {
  if ((await api.get("/transfer")).cookie) return;
  throw new Error("This browser is not keeping our cookie, so it has no history to join. Allow cookies and reload.");
}

byId("get-code").addEventListener("click", () =>
  reportTo(byId("code-status"), async () => {
    await needCookie();
    showCode((await api.post("/transfer")).code);
    return `Enter it on the other device within ${CODE_MINUTES} minutes. It works once, so keep it to yourself.`;
  }),
);

byId("claim").addEventListener("submit", (event) => {
  event.preventDefault();
  reportTo(byId("claim-status"), async () => {
    await needCookie();
    const { stats } = await api.post("/transfer/claim", { code: event.target.code.value });
    forgetGames();
    showCode("");
    event.target.reset();
    byId("delete-status").textContent = "";
    // The join has happened, so a failure here must not read as its failure.
    const journeys = await api.get("/stats", { kind: "journey" }).catch(() => null);
    const also = journeys?.solved ? ` and ${plural(journeys.solved, "Journey")}` : "";
    return `Joined. You have solved ${plural(stats.solved, "daily game")}${also}, and your daily streak is ${stats.current_streak}.`;
  });
});

byId("delete").addEventListener("click", () =>
  reportTo(byId("delete-status"), async () => {
    await api.remove("/me");
    forgetGames();
    showCode("");
    byId("claim-status").textContent = "";
    return "Your data has been deleted.";
  }),
);

api.rememberZone(); // the download's streak depends on the player's day
