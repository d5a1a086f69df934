import { act, ask, sure } from "../act.js";
import { button, el, link, select } from "../dom.js";
import { date } from "../format.js";
import { list, page, rankBadge } from "../list.js";

const ranks = ["player", "counselor", "gamemaster", "seer", "administrator", "developer", "owner"];

export default function accounts({ signal, session }) {
  async function setRank(a) {
    const rank = select("Rank", ranks.slice(0, ranks.indexOf(session.rank)));
    rank.value = a.rank;
    if ((await ask(`The rank of ${a.name}`, "Set", rank)) && (await act("setaccess", [a.name, rank.value]))) reload();
  }

  async function setPassword(a) {
    const password = el("input", { type: "password", autocomplete: "new-password", required: true, "aria-label": "New password" });
    if (await ask(`A new password for ${a.name}`, "Set", password)) act("setpassword", [a.name, password.value]);
  }

  const changed = () => reload();
  const actions = (a) => el("div.row", { "data-rank": a.rank }, // so that a new rank gets new buttons
    (a.lower || a.name === session.account) && button("Password", () => setPassword(a)),
    a.lower && [
      button("Rank", () => setRank(a)),
      a.banned ? button("Unban", () => act("unban", [a.name]).then(changed)) : sure("Ban", `Ban ${a.name}?`, changed, "banaccount", a.name),
      sure("Delete", null, changed, "deleteaccount", a.name),
    ]);

  const { search, table, reload } = list(signal, {
    path: "accounts", hint: "Name or address", key: (a) => a.name, empty: "There are no accounts.",
    columns: [
      ["Account", "long", (a) => el("span", { title: `Created ${date(a.created)}` }, session.pages.includes("jail") ? link("jail", { account: a.name }, a.name) : a.name)],
      ["Rank", null, (a) => el("div.row", rankBadge(a.rank), a.banned && el("span.badge.bad", "banned"), a.jailed && el("span.badge.bad", "jailed"))],
      ["Characters", "long", (a) => (a.characters ?? []).map((c, i) => [i > 0 && ", ", link("inspect", { q: c.id }, c.name)])],
      ["Last login", "quiet", (a) => date(a.lastLogin)],
      ["Addresses", "long.mono", (a) => a.addresses?.join(", ")],
      ["", "tools", actions],
    ],
  });
  return page("Accounts", search, table);
}
