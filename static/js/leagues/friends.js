// The Friends page: a league's table, its invite and settings, and starting or joining another.

import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId, element, reportTo } from "../dom.js";
import { share } from "../share.js";
import { remember } from "../storage.js";
import { chooser, drawTable, named, preferred } from "./table.js";

let league = null;

// After the #, the invite reaches no server's log.
const inviteLink = () => `${location.origin}/friends#invite=${league.invite}`;
const invited = () => new URLSearchParams(location.hash.slice(1)).get("invite");
const own = () => league.members.find(({ you }) => you);

async function load(id) {
  if (id) remember("league", Number(id));
  const { leagues } = await api.get("/leagues");
  league = leagues.length ? await api.get(`/leagues/${id ?? preferred(leagues)}`) : null;
  byId("current").hidden = byId("manage").hidden = !league;
  byId("pitch").hidden = Boolean(league);
  byId("start").hidden = Boolean(invited()) && !league;
  byId("start-title").textContent = league ? "Start another league" : "Start a league";
  for (const form of ["start", "join"]) byId(form).nickname.value ||= leagues.at(-1)?.nickname ?? "";
  if (!league) return;

  byId("league-name").replaceChildren(named(league.name));
  byId("chooser").replaceChildren(leagues.length > 1 ? chooser(leagues, league.id, (next) => act("status", () => load(next))) : "");
  byId("table").replaceChildren(...drawTable(league));
  byId("alone").hidden = league.members.length > 1;
  byId("invite-link").value = inviteLink();
  byId("share-status").textContent = "";
  byId("share-text").hidden = true;
  byId("nickname").nickname.value = own().nickname;
  byId("rename").elements.name.value = league.name;
  byId("founder").hidden = !own().founder;
  byId("members").replaceChildren(...league.members.filter(({ you }) => !you).map(drawRemovable));
}

function drawRemovable({ id, nickname }) {
  const button = element("button", { type: "button", class: "button small", "aria-label": `Remove ${nickname}` }, "Remove");
  button.addEventListener("click", () =>
    confirmThen(["Remove ", named(nickname), "?"], "They can join again with the same link, unless you replace it.", "Remove", async () => {
      await api.remove(`/leagues/${league.id}/members/${id}`);
      return "Removed.";
    }),
  );
  return element("li", {}, named(nickname), button);
}

async function openInvitation() {
  byId("join").hidden = true;
  if (!invited()) return load();
  const { id, name } = await api.post("/leagues/invitation", { invite: invited() }).catch(async (error) => {
    if (error.status === 404) dropInvite();
    await load();
    throw error;
  });
  if (id) dropInvite();
  byId("join-name").replaceChildren(named(name));
  byId("join").hidden = Boolean(id);
  await load(id);
}

const dropInvite = () => history.replaceState(null, "", location.pathname);

const act = (output, action) => reportTo(byId(output), action);

/** Changes the league, and then shows it afresh. */
const change = (action) =>
  act("manage-status", async () => {
    const done = await action();
    await load();
    return done;
  });

function confirmThen(title, text, verb, action) {
  byId("confirm-title").replaceChildren(...title);
  byId("confirm-text").textContent = text;
  Object.assign(byId("confirm-yes"), { textContent: verb, onclick: () => change(action) });
  openDialog("confirm");
}

function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action(Object.fromEntries(new FormData(event.target)));
  });
}

async function enter(path, fields) {
  if (!(await api.get("/transfer")).cookie) throw new Error("A league needs our cookie, and this browser is not keeping it.");
  const { id } = await api.post(path, fields);
  dropInvite();
  byId("join").hidden = true;
  byId("start").reset();
  await load(id);
  byId("league-name").focus();
}

onSubmit("start", (fields) => act("start-status", () => enter("/leagues", fields)));
onSubmit("join", (fields) => act("join-status", () => enter("/leagues/join", { ...fields, invite: invited() })));
onSubmit("rename", (fields) => change(() => api.put(`/leagues/${league.id}`, fields).then(() => "Renamed.")));
onSubmit("nickname", (fields) => change(() => api.put(`/leagues/${league.id}/me`, fields).then(() => "Saved.")));
byId("invite").addEventListener("click", () => share(`Join “${league.name}”, my Word Chain league:\n${inviteLink()}`));
byId("invite-link").addEventListener("focus", ({ target }) => target.select());
byId("replace").addEventListener("click", () =>
  confirmThen(["Replace the link?"], "The old one stops working. Members stay.", "Replace", () => api.post(`/leagues/${league.id}/invite`).then(() => "There is a new link.")),
);
byId("leave").addEventListener("click", () => {
  let text = "Your own results stay, and you can join again with its link.";
  if (own().founder) text = league.members.length > 1 ? "The member who joined first takes over as founder." : "You are its only member, so it ends.";
  confirmThen(["Leave ", named(league.name), "?"], text, "Leave", () => api.remove(`/leagues/${league.id}/me`));
});
addEventListener("hashchange", () => act("status", openInvitation));
document.addEventListener("visibilitychange", () => document.hidden || byId("manage").open || load().catch(() => {}));
act("status", openInvitation);
