// A table of one of the shard's lists, a page at a time.
import { get, poll } from "./api.js";
import { button, el, patch, searchBox } from "./dom.js";
import { count } from "./format.js";

// A column is [heading, class, row => content]. It returns the search box, the table, and a function that reloads it.
// The rows that are shown always answer the latest request, since their buttons act on them.
export function list(signal, { path, params, pause, hint, key, columns, empty, loaded }) {
  let trail = [""]; // where each page up to this one begins
  let next;
  const search = hint && searchBox(hint, () => turn([""]));
  const rows = el("tbody");
  const nothing = el("p.empty", { hidden: true });
  const total = el("span.grow.quiet");
  const back = button("Previous", () => turn(trail.slice(0, -1)));
  const forth = button("Next", () => turn([...trail, next]));
  const cell = (row, [heading, kind, content]) => el(kind ? `td.${kind}` : "td", { "data-heading": heading }, content(row));

  function show(page, none) {
    patch(rows, page.rows.map((row) => el("tr", { "data-key": key(row) }, columns.map((column) => cell(row, column)))));
    rows.inert = false;
    next = page.next;
    nothing.textContent = none;
    nothing.hidden = page.rows.length > 0;
    total.textContent = page.total ? `${trail.length > 1 || next ? `Page ${trail.length}: ` : ""}${page.rows.length} of ${count(page.total)}` : "";
    back.disabled = trail.length === 1;
    forth.disabled = !next;
    back.hidden = forth.hidden = back.disabled && forth.disabled;
  }

  const reload = poll(signal, pause, async (signal) => {
    const page = await get(path, { q: search?.value ?? "", from: trail.at(-1), ...params }, signal).catch((error) => {
      if (!signal.aborted) show({ rows: [] }, "The list cannot be loaded.");
      throw error;
    });
    show(page, page.next ? "Nothing matches so far. Next searches on." : search?.value ? "Nothing matches." : empty);
    loaded?.(page);
  });

  function turn(to) {
    trail = to;
    rows.inert = back.disabled = forth.disabled = true;
    reload();
  }

  const head = el("thead", el("tr", columns.map(([heading]) => el("th", heading))));
  return { search, reload, table: [el("div.card.list", el("table", head, rows), nothing), el("div.row", total, back, forth)] };
}

export const page = (title, tools, ...content) => el("section.page", el("div.row", el("h1", title), tools), content);

export const rankBadge = (rank) => (rank === "player" ? el("span.quiet", rank) : el("span.badge", rank));
