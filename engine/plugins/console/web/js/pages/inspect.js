import { el, form, link } from "../dom.js";
import { list, page } from "../list.js";
import { sheet } from "../sheet.js";

// matches lists the characters with some text in their names. It hides if the only one has just that name.
function matches(signal, session, q) {
  const node = el("div.matches");
  let found = 0;
  const { table } = list(signal, {
    path: "characters", params: { q }, key: (c) => c.id, empty: "No character has that in its name.",
    loaded({ rows }) {
      found += rows.length;
      node.hidden = found === 1 && rows[0]?.name.toLowerCase() === q.toLowerCase();
    },
    columns: [
      ["Character", "long", (c) => [link("inspect", { q: c.id }, c.name), " ", c.playing && el("span.badge", "online")]],
      ["Position", null, (c) => link("map", { q: c.id }, `${c.map} ${c.x}, ${c.y}`)],
      ...(session.pages.includes("accounts") ? [["Account", "long", (c) => c.account]] : []),
      ["ID", "mono.quiet", (c) => c.id],
    ],
  });
  node.append(...table);
  return node;
}

export default function inspect({ signal, params, session }) {
  const wanted = params.get("q")?.trim();
  const byName = Boolean(wanted) && !/^(0x[\da-f]+|\d+)$/i.test(wanted);
  function open(q) {
    if (q === wanted) dispatchEvent(new Event("hashchange"));
    else location.hash = `inspect?${new URLSearchParams({ q })}`;
  }
  const { node, show } = sheet(signal, open, "map", "On the map", byName && (() => (card.hidden = true)));
  const card = el("div.card", node);
  const input = el("input", { name: "q", value: wanted, placeholder: "Name or ID", "aria-label": "Name or ID", required: true, autofocus: !wanted });
  if (wanted) show(wanted);
  else node.append(el("p.empty", "Type any part of a character's name, or an ID such as 0x40000001, or pick something on the map."));
  return page("Inspector", form("form.row", () => open(input.value.trim()), input, el("button.primary", "Inspect")),
    byName && matches(signal, session, wanted), card);
}
