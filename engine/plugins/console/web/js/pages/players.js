import { kickButton } from "../act.js";
import { el, link } from "../dom.js";
import { list, page, rankBadge } from "../list.js";

export default function players({ signal, session }) {
  const identified = session.pages.includes("accounts");
  const identity = [
    ["Account", "long", (p) => p.account],
    ["Address", "long.mono", (p) => p.address],
    ["Client", "quiet", (p) => p.client],
  ];
  const { search, table, reload } = list(signal, {
    path: "players", pause: 2000, hint: identified ? "Name or address" : "Name", key: (p) => p.id, empty: "No one is playing.",
    columns: [
      ["Character", "long", (p) => [link("inspect", { q: p.id }, p.name), " ", p.hidden && el("span.badge", "hidden")]],
      ["Rank", null, (p) => rankBadge(p.rank)],
      ["Position", null, (p) => link("map", { q: p.id }, `${p.map} ${p.x}, ${p.y}`)],
      ...(identified ? identity : []),
      ["", "tools", (p) => el("div.row", p.kickable && kickButton(p, () => reload()))],
    ],
  });
  return page("Players online", search, table);
}
