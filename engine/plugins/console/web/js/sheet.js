// The sheet of one object: its properties, what it holds, and what can be done to it.
import { act, ask, kickButton, sure } from "./act.js";
import { get } from "./api.js";
import { button, el, fill, link } from "./dom.js";
import { count } from "./format.js";
import { list } from "./list.js";
import { record } from "./record.js";

const equipment = { heading: "Equipment", empty: "It has nothing on." };
const partsAre = {
  player: equipment, creature: equipment,
  spawner: { heading: "Spawn", empty: "It has no spawn." },
  container: { heading: "Contents", empty: "It is empty.", hint: "Search it, with its bags" },
};

// sheet returns an element, and a function that fills it for a name or an ID and returns the object.
// Following a link calls open with an ID. The sheet links to the page elsewhere, under a label.
// If nothing is found it says so, unless missing is given, which it then calls.
export function sheet(signal, open, elsewhere, label, missing) {
  const node = el("div.sheet", { tabindex: -1 });
  let latest, shown;

  async function show(q) {
    latest?.abort();
    latest = new AbortController();
    const own = AbortSignal.any([signal, latest.signal]);
    const focused = node.contains(document.activeElement);
    if (q !== shown) fill(node); // so that no button of another object can be pressed meanwhile
    try {
      const o = await get("object", { q }, own);
      shown = o.id;
      fill(node, describe(o, own));
      if (focused) node.focus({ preventScroll: true });
      return o;
    } catch (error) {
      if (own.aborted) return null;
      if (error.status === 404 && missing) missing();
      else fill(node, el("p.empty", error.message), error.status !== 404 && button("Try again", () => show(q)));
      return null;
    }
  }

  async function edit(o, p) {
    const value = el("input", { value: p.value, "aria-label": p.name });
    if ((await ask(`${p.name} of ${o.name}`, "Set", value)) && (await act("on", [o.id, "set", p.name, value.value]))) show(o.id);
  }

  const other = (m) => button(m.name || m.id, () => open(m.id), "link");

  function parts(o, signal) {
    const { heading, empty, hint } = partsAre[o.sort];
    if (o.closed) return [el("h3", heading), el("p.quiet", "Your rank may not look into it.")];
    const { search, table } = list(signal, {
      path: "parts", params: { of: o.id }, key: (p) => p.id, hint, empty,
      columns: [
        ["Name", "long", other],
        ["Amount", null, (p) => (p.holds ? `holds ${count(p.holds)}` : p.amount && count(p.amount))],
        ["ID", "mono.quiet", (p) => p.id],
      ],
    });
    return el("div.parts", el("div.row", el("h3.grow", heading), search), table);
  }

  function describe(o, signal) {
    const again = () => show(o.id);
    const removed = () => (o.holder ? open(o.holder.id) : (latest.abort(), fill(node, el("p.empty", "It is gone."))));
    const away = link(elsewhere, { q: o.id }, label);
    away.className = "button";
    const value = (p) => (p.writable ? el("button", { title: `Change ${p.name}`, onclick: () => edit(o, p) }, p.value || "–") : p.value || "–");
    return [
      el("div", el("h2", o.name), el("p.quiet", el("span", { class: o.sort }, o.sort), ` · ${o.id}`), el("p.quiet", `${o.map} ${o.x}, ${o.y}`),
        o.holder && el("p.quiet", "Held by ", other(o.holder))),
      el("div.row", away, button("Refresh", again), o.kickable && kickButton(o, again),
        o.removable && sure("Remove", !o.asks && `Delete ${o.name} for good?`, removed, "remove", o.id)),
      o.record && [el("h3", "Jail record"), record(signal, { character: o.id })],
      o.sort in partsAre && parts(o, signal),
      el("h3", "Properties"),
      el("dl", o.properties.map((p) => el("div", el("dt", p.name), el("dd", value(p))))),
    ];
  }

  return { node, show };
}
