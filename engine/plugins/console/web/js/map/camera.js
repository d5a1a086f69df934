// Which part of a map a canvas shows, and how the mouse, fingers and keys move it.
const clamp = (n, least, most) => Math.min(Math.max(n, least), most);

export class Camera {
  x = 0; // the tile in the middle
  y = 0;
  scale = 1; // pixels to a tile
  map = { width: 1, height: 1 };

  constructor(canvas, moved) {
    this.canvas = canvas;
    this.moved = moved;
  }

  // measure must be called when the canvas has a new size.
  measure() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
  }

  toScreen = (x, y) => [(x - this.x) * this.scale + this.width / 2, (y - this.y) * this.scale + this.height / 2];
  toMap = (px, py) => [this.x + (px - this.width / 2) / this.scale, this.y + (py - this.height / 2) / this.scale];

  // box returns the tiles in view.
  box() {
    const [left, top] = this.toMap(0, 0), [right, bottom] = this.toMap(this.width, this.height);
    return {
      left: Math.max(Math.floor(left), 0), right: Math.min(Math.ceil(right), this.map.width),
      top: Math.max(Math.floor(top), 0), bottom: Math.min(Math.ceil(bottom), this.map.height),
    };
  }

  // look goes to a point of a map. The scale is never less than what shows all of it.
  look(map, x, y, scale) {
    this.map = map;
    this.x = clamp(x, 0, map.width);
    this.y = clamp(y, 0, map.height);
    this.scale = this.bounded(scale);
    this.moved();
  }

  bounded = (scale) => Math.min(Math.max(scale, Math.min(this.width / this.map.width, this.height / this.map.height), 1 / 64), 32);

  pan(dx, dy) {
    this.look(this.map, this.x + dx / this.scale, this.y + dy / this.scale, this.scale);
  }

  // zoom keeps a point of the screen where it is.
  zoom(factor, px = this.width / 2, py = this.height / 2) {
    const [x, y] = this.toMap(px, py), scale = this.bounded(this.scale * factor);
    this.look(this.map, x - (px - this.width / 2) / scale, y - (py - this.height / 2) / scale, scale);
  }

  // steer listens to the canvas. A press that does not become a drag calls clicked.
  steer(clicked) {
    const { canvas } = this, pointers = new Map();
    let dragged = 0;
    canvas.onpointerdown = (e) => {
      canvas.setPointerCapture(e.pointerId);
      pointers.set(e.pointerId, [e.offsetX, e.offsetY]);
      dragged = pointers.size > 1 ? Infinity : 0;
    };
    canvas.onpointermove = (e) => {
      const was = pointers.get(e.pointerId), now = [e.offsetX, e.offsetY];
      if (!was) return;
      const other = [...pointers.values()].find((p) => p !== was);
      const apart = (a, b) => Math.max(Math.hypot(a[0] - b[0], a[1] - b[1]), 1);
      pointers.set(e.pointerId, now);
      dragged += apart(was, now);
      if (other) this.zoom(apart(now, other) / apart(was, other), ...other);
      else this.pan(was[0] - now[0], was[1] - now[1]);
    };
    canvas.onpointerup = (e) => pointers.delete(e.pointerId) && dragged < 6 && clicked(e.offsetX, e.offsetY);
    canvas.onpointercancel = (e) => pointers.delete(e.pointerId);
    canvas.addEventListener("wheel", (e) => {
      e.preventDefault();
      this.zoom(2 ** clamp(-e.deltaY / (e.deltaMode ? 10 : 300), -1, 1), e.offsetX, e.offsetY);
    }, { passive: false });
    canvas.onkeydown = (e) => {
      const way = { ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80] }[e.key];
      const factor = { "+": 2, "=": 2, "-": 0.5 }[e.key];
      if (e.ctrlKey || e.metaKey || e.altKey || (!way && !factor)) return;
      e.preventDefault();
      if (way) this.pan(...way);
      else this.zoom(factor);
    };
  }
}
