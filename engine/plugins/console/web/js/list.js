// A table of one of the shard's lists, a page at a time.
import { get, poll } from "./api.js";
import { button, el, patch, searchBox } from "./dom.js";
import { count } from "./format.js";

// A column is [heading, class, row => content]. It returns the search box, the table, and a function that reloads it.
export function list(signal, { path, pause, hint, key, columns, empty, loaded }) {
  let trail = [""]; // where each page up to this one begins
  let next;
  const search = hint && searchBox(hint, () => turn([""]));
  const rows = el("tbody");
  const nothing = el("p.empty", { hidden: true });
  const total = el("span.grow.quiet");
  const back = button("Previous", () => turn(trail.slice(0, -1)));
  const forth = button("Next", () => turn([...trail, next]));
  const cell = (tag, kind, content) => el(kind ? `${tag}.${kind}` : tag, [content]);

  const reload = poll(signal, pause, async (signal) => {
    const page = await get(path, { q: search?.value ?? "", from: trail.at(-1) }, signal);
    patch(rows, page.rows.map((row) => el("tr", { "data-key": key(row) }, columns.map(([, kind, show]) => cell("td", kind, show(row))))));
    next = page.next;
    nothing.textContent = search?.value ? "Nothing matches." : empty;
    nothing.hidden = page.rows.length > 0;
    total.textContent = `${page.rows.length} of ${count(page.total)}`;
    back.disabled = trail.length === 1;
    forth.disabled = !next;
    back.hidden = forth.hidden = back.disabled && forth.disabled;
    loaded?.(page);
  });

  function turn(to) {
    trail = to;
    back.disabled = forth.disabled = true;
    reload();
  }

  const head = el("thead", el("tr", columns.map(([heading, kind]) => cell("th", kind?.includes("wide") && "wide", heading))));
  return { search, reload, table: [el("div.card.scroller", el("table", head, rows), nothing), el("div.row", total, back, forth)] };
}

export const page = (title, tools, ...content) => el("section.page", el("div.row", el("h1", title), tools), content);

export const rankBadge = (rank) => (rank === "player" ? el("span.quiet", rank) : el("span.badge", rank));
