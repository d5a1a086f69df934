// The sheet of one object: its properties, what it holds, and what can be done to it.
import { act, ask, kickButton, sure } from "./act.js";
import { get } from "./api.js";
import { button, el, fill, link } from "./dom.js";

const partsAre = { player: "Equipment", creature: "Equipment", spawner: "Spawn", item: "Contents" };

// sheet returns an element, and a function that fills it for a name or an ID and returns the object.
// Following a link calls open with an ID. The sheet links to the page elsewhere, under a label.
export function sheet(signal, open, elsewhere, label) {
  const node = el("div.sheet", { tabindex: -1 });
  let asked = 0;

  async function show(q, from = "") {
    const own = ++asked;
    try {
      const o = await get("object", { q, from }, signal);
      if (own !== asked) return null;
      const focused = node.contains(document.activeElement);
      fill(node, describe(o));
      if (focused) node.focus({ preventScroll: true });
      return o;
    } catch (error) {
      if (own === asked) fill(node, el("p.empty", error.message));
      return null;
    }
  }

  async function edit(o, p) {
    const value = el("input", { value: p.value, "aria-label": p.name });
    if ((await ask(`${p.name} of ${o.name}`, "Set", value)) && (await act("on", [o.id, "set", p.name, value.value]))) show(o.id);
  }

  function describe(o) {
    const again = () => show(o.id);
    const away = link(elsewhere, { q: o.id }, label);
    away.className = "button";
    const other = (m) => el("li", button(m.name || m.id, () => open(m.id)));
    const value = (p) => (p.writable ? el("button", { title: `Change ${p.name}`, onclick: () => edit(o, p) }, p.value || "–") : p.value || "–");
    return [
      el("div", el("h2", o.name), el("p.quiet", el("span", { class: o.sort }, o.sort), ` · ${o.id}`), el("p.quiet", `${o.map} ${o.x}, ${o.y}`)),
      el("div.row", away, button("Refresh", again), o.kickable && kickButton(o, again),
        o.removable && sure("Remove", `Delete ${o.name} for good?`, () => fill(node, el("p.empty", "It is gone.")), "remove", o.id)),
      o.holder && [el("h3", "Held by"), el("ul.row", other(o.holder))],
      o.parts.total > 0 && [
        el("h3", `${partsAre[o.sort]} (${o.parts.total})`),
        el("ul.row", o.parts.rows.map(other), o.parts.next && el("li", button("More…", () => show(o.id, o.parts.next)))),
      ],
      el("h3", "Properties"),
      el("dl", o.properties.map((p) => el("div", el("dt", p.name), el("dd", value(p))))),
    ];
  }

  return { node, show };
}
