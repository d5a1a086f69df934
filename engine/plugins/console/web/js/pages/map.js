import { get, poll } from "../api.js";
import { button, el, patch, select, surface } from "../dom.js";
import { count } from "../format.js";
import { Camera } from "../map/camera.js";
import { Ground } from "../map/ground.js";
import { Marks, pause, sorts } from "../map/marks.js";
import { follow, plot } from "../plot.js";
import { sheet } from "../sheet.js";
import { kinds } from "./charts.js";

const closeUp = 4, mostListed = 100;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

export default function map({ signal, params, session }) {
  const canvas = el("canvas", { tabindex: 0, role: "application", "aria-label": "Map. The arrow keys pan, and plus and minus zoom." });
  const camera = new Camera(canvas, moved);
  const ground = new Ground(redraw);
  const marks = new Marks();
  const place = el("p.mono");
  let frame = 0, remark = "";

  function redraw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (signal.aborted || !camera.map.name) return;
      const { pen } = surface(canvas);
      ground.draw(pen, camera);
      if (marks.draw(pen, camera)) redraw();
    });
  }

  function moved() {
    if (!camera.map.name) return;
    session.view = { map: camera.map.name, x: camera.x, y: camera.y, scale: camera.scale }; // for a return to the page
    facet.value = camera.map.name;
    place.textContent = `${Math.floor(camera.x)}, ${Math.floor(camera.y)}${remark}`;
    redraw();
  }

  // go looks at a point of a map or, given none, at all of it.
  function go({ map, x, y, scale = closeUp }) {
    const on = session.maps.find((m) => m.name === map) ?? session.maps[0];
    if (on !== camera.map) marks.all = [];
    camera.measure();
    if (x === undefined) camera.look(on, on.width / 2, on.height / 2, 0);
    else camera.look(on, x, y, scale);
  }
  const middleOf = (o) => o && { map: o.map, x: o.x + 0.5, y: o.y + 0.5 };

  const inspector = sheet(signal, (id) => choose(id), "inspect", "Open");
  const details = el("div", { hidden: true }, button("← All in view", () => (choose(null), canvas.focus()), "back"), inspector.node);
  const listed = el("div");
  const unlisted = el("p.quiet");
  const nearby = el("div.nearby", el("h3", "In view"), listed, unlisted);

  function choose(id) {
    const focused = nearby.contains(document.activeElement);
    marks.selected = id;
    nearby.hidden = Boolean(id);
    details.hidden = !id;
    if (id && focused) inspector.node.focus({ preventScroll: true });
    redraw();
    return id && inspector.show(id);
  }

  function list() {
    const inOrder = (a, b) => sorts.indexOf(a.sort) - sorts.indexOf(b.sort) || a.id - b.id;
    const all = marks.visible().sort(inOrder);
    unlisted.textContent = all.length > mostListed ? `and ${count(all.length - mostListed)} more: zoom in to list them` : "";
    patch(listed, all.slice(0, mostListed).map((m) =>
      el("button", { "data-key": m.id, onclick: () => choose(m.id) },
        el(`span.dot.${m.sort}`), el("span.grow", m.name), el("span.quiet.mono", `${m.x}, ${m.y}`))));
  }

  const layers = sorts.map((sort) => {
    const onchange = (e) => (marks.shown[e.target.checked ? "add" : "delete"](sort), list(), redraw());
    const number = el("span");
    return { sort, number, node: el(`label.${sort}`, el("input", { type: "checkbox", checked: true, onchange }), el("span", `${capital(sort)}s`), number) };
  });

  async function load(signal) {
    const on = camera.map;
    const scene = await get("marks", { map: on.name, ...camera.box() }, signal);
    if (on !== camera.map) return;
    marks.take(scene);
    for (const { sort, number } of layers) {
      const layer = scene[`${sort}s`];
      number.textContent = layer.more && !layer.marks.length ? "–" : count(layer.marks.length) + (layer.more ? "+" : "");
    }
    const partial = sorts.filter((sort) => scene[`${sort}s`].more);
    remark = partial.length ? ` · zoom in for all ${partial.join("s and ")}s` : on.drawn ? "" : " · flat land: the shard has no client files";
    list();
    moved();
  }

  async function begin() {
    const anyPlayer = () => get("players", {}, signal).then((page) => middleOf(page.rows[0]), () => null);
    const view = middleOf(await choose(params.get("q"))) ?? session.view ?? (await anyPlayer());
    if (signal.aborted) return;
    go(view ?? {});
    camera.steer((px, py) => choose(marks.at(camera, px, py)?.id ?? null));
    const watcher = new ResizeObserver(() => (camera.measure(), redraw()));
    watcher.observe(canvas);
    signal.addEventListener("abort", () => watcher.disconnect());
    poll(signal, pause, load);
  }

  const facet = select("Map", session.maps.map((m) => m.name), () => go({ map: facet.value }));
  const zoom = (sign, label, factor) => el("button.zoom", { "aria-label": label, onclick: () => camera.zoom(factor) }, sign);
  const plots = session.pages.includes("charts") ? [kinds.players, kinds.load, kinds.traffic, kinds.lag].map((kind) => plot({ ...kind, small: true })) : [];
  if (plots.length) follow(signal, "5m", plots);
  begin();
  return el("section.atlas", { "aria-label": "Map" },
    el("div.stage", canvas, el("div.row", facet, zoom("+", "Zoom in", 2), zoom("−", "Zoom out", 0.5), layers.map((l) => l.node)), place),
    el("aside", nearby, details),
    plots.length > 0 && el("div.strip", plots.map((p) => p.node)));
}
