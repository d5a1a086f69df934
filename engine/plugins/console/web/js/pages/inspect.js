import { el, form } from "../dom.js";
import { page } from "../list.js";
import { sheet } from "../sheet.js";

export default function inspect({ signal, params }) {
  const wanted = params.get("q");
  function open(q) {
    if (q === wanted) show(q);
    else location.hash = `inspect?${new URLSearchParams({ q })}`;
  }
  const { node, show } = sheet(signal, open, "map", "On the map");
  const input = el("input", { name: "q", value: wanted, placeholder: "Character or ID", "aria-label": "Character or ID", required: true, autofocus: !wanted });
  if (wanted) show(wanted);
  else node.append(el("p.empty", "Type a character's name or an ID such as 0x40000001, or pick something on the map."));
  return page("Inspector", form("form.row", () => open(input.value), input, el("button.primary", "Inspect")), el("div.card", node));
}
