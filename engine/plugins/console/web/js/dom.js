// Elements are built here, and text only ever becomes text nodes.

// el("button.danger", {onclick}, "Kick") makes an element. Children that are false or null are left out.
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  if (rest[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(rest.shift())) {
      if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
      else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(node, ...rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return node;
}

export const button = (label, onclick, kind) => el(kind ? `button.${kind}` : "button", { type: "button", onclick }, label);

export const select = (label, choices, onchange) =>
  el("select", { "aria-label": label, onchange }, choices.map((choice) => el("option", choice)));

export const link = (page, params, ...children) => el("a", { href: `#${page}?${new URLSearchParams(params)}` }, children);

// form calls submit in place of sending itself anywhere.
export const form = (selector, submit, ...children) =>
  el(selector, { onsubmit: (e) => (e.preventDefault(), submit(e.target)) }, children);

export function searchBox(label, changed) {
  let timer;
  const oninput = () => (clearTimeout(timer), (timer = setTimeout(changed, 200)));
  return el("input", { type: "search", placeholder: label, "aria-label": label, oninput });
}

// patch gives a parent new children, each with a data-key. What is unchanged stays, and so keeps the focus.
export function patch(parent, children) {
  const keys = new Set(children.map((child) => child.dataset.key));
  const old = new Map();
  for (const child of [...parent.children]) {
    if (keys.has(child.dataset.key)) old.set(child.dataset.key, child);
    else child.remove();
  }
  children.forEach((fresh, i) => {
    const kept = old.get(fresh.dataset.key);
    if (kept) [...fresh.children].forEach((part, j) => part.isEqualNode(kept.children[j]) || kept.children[j].replaceWith(part));
    if (parent.children[i] !== (kept ?? fresh)) parent.insertBefore(kept ?? fresh, parent.children[i] ?? null);
  });
}

// stream returns a box of lines that follows its end, unless the reader has scrolled back.
export function stream(label, most) {
  const node = el("div.card.stream.mono", { role: "log", "aria-label": label, tabindex: 0 });
  function add(lines) {
    const following = node.scrollHeight - node.scrollTop - node.clientHeight < 40;
    node.append(...lines);
    while (node.childElementCount > most) node.firstElementChild.remove();
    if (following) node.scrollTop = node.scrollHeight;
  }
  return { node, add };
}

// surface sizes a canvas to its box, and returns a cleared context that draws in CSS pixels.
export function surface(canvas) {
  const width = canvas.clientWidth, height = canvas.clientHeight;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

export const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
