// Draws the land: the shard's pictures of it, or a grid where there are no client files.
const side = 256, topLevel = 6, mostPictures = 400, mostLoading = 3;

export class Ground {
  pictures = new Map(); // by URL, from the longest unused
  loading = 0;

  constructor(loaded) {
    this.loaded = loaded;
  }

  draw(pen, camera) {
    const { map } = camera;
    pen.fillStyle = "#1d2b24";
    pen.fillRect(...camera.toScreen(0, 0), map.width * camera.scale, map.height * camera.scale);
    if (!map.drawn) return grid(pen, camera);
    const level = Math.min(Math.max(Math.round(-Math.log2(camera.scale)), 0), topLevel);
    pen.imageSmoothingEnabled = camera.scale < 2;
    for (let coarser = topLevel; coarser >= level; coarser--) this.layer(pen, camera, coarser, coarser === level);
  }

  // layer draws the pictures of a level that have come, and may ask for the others. It asks for
  // few at a time, so that the marks are not held up, and a view that is left costs little.
  layer(pen, camera, level, wanted) {
    const span = side << level, box = camera.box();
    for (let y = Math.floor(box.top / span); y * span < box.bottom; y++) {
      for (let x = Math.floor(box.left / span); x * span < box.right; x++) {
        const picture = this.picture(`api/tile?${new URLSearchParams({ map: camera.map.name, level, x, y })}`, wanted);
        if (!picture?.complete || !picture.naturalWidth) continue;
        const [left, top] = camera.toScreen(x * span, y * span).map(Math.round);
        const [right, bottom] = camera.toScreen((x + 1) * span, (y + 1) * span).map(Math.round);
        pen.drawImage(picture, left, top, right - left, bottom - top);
      }
    }
  }

  picture(url, wanted) {
    let picture = this.pictures.get(url);
    this.pictures.delete(url);
    if (!picture && wanted && this.loading < mostLoading) {
      this.loading++;
      picture = new Image();
      picture.onload = () => (this.loading--, this.loaded());
      picture.onerror = () => (picture.onload(), setTimeout(() => this.pictures.delete(url), 10000));
      picture.src = url;
    }
    if (picture) this.pictures.set(url, picture);
    if (this.pictures.size > mostPictures) this.pictures.delete(this.pictures.keys().next().value);
    return picture;
  }
}

function grid(pen, camera) {
  const step = 2 ** Math.ceil(Math.log2(48 / camera.scale)), box = camera.box();
  const [left, top] = camera.toScreen(box.left, box.top), [right, bottom] = camera.toScreen(box.right, box.bottom);
  pen.fillStyle = "#ffffff12";
  for (let x = Math.ceil(box.left / step) * step; x < box.right; x += step) pen.fillRect(Math.round(camera.toScreen(x, 0)[0]), top, 1, bottom - top);
  for (let y = Math.ceil(box.top / step) * step; y < box.bottom; y += step) pen.fillRect(left, Math.round(camera.toScreen(0, y)[1]), right - left, 1);
}
