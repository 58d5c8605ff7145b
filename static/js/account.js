import * as api from "./api.js";
import { byId, plural, reportTo } from "./dom.js";
import { forgetGames } from "./storage.js";

byId("get-code").addEventListener("click", () =>
  reportTo(byId("code-status"), async () => {
    byId("code").textContent = (await api.post("/transfer")).code;
    return "Enter it on the other device within 15 minutes. It works once, so keep it to yourself.";
  }),
);

byId("claim").addEventListener("submit", (event) => {
  event.preventDefault();
  reportTo(byId("claim-status"), async () => {
    const { stats } = await api.post("/transfer/claim", { code: event.target.code.value });
    forgetGames();
    event.target.reset();
    return `Joined. You have solved ${plural(stats.solved, "game")}, and your streak is ${stats.current_streak}.`;
  });
});

byId("delete").addEventListener("click", () =>
  reportTo(byId("delete-status"), async () => {
    await api.remove("/me");
    forgetGames();
    return "Your data has been deleted.";
  }),
);
