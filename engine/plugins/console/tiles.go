package console

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/http"
	"slices"
	"sync"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
)

const (
	// tileSide is the side of a picture in pixels. At level n a pixel stands for 2^n by 2^n of the map.
	tileSide = 256
	topLevel = 6 // at which one picture holds the largest map
	// cacheBytes bounds the pictures that are kept.
	cacheBytes = 32 << 20
)

type mapInfo struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Drawn  bool   `json:"drawn"` // from the client's files
	facet  int
}

type tileKey struct {
	on          mapInfo
	level, x, y int
}

// tiles draws and keeps pictures of the maps. It never needs the loop.
type tiles struct {
	maps    []mapInfo
	files   *clientfiles.Files // nil for flat land
	palette func() palette
	drawing chan struct{} // is full while a picture is drawn, so that drawing takes one core at most
	cache   cache[tileKey]
}

func newTiles(w *world.World) *tiles {
	t := &tiles{drawing: make(chan struct{}, 1), cache: cache[tileKey]{room: cacheBytes}}
	t.files, _ = world.Service[*clientfiles.Files](w)
	for m := range w.Maps() {
		spec := m.Spec()
		t.maps = append(t.maps, mapInfo{spec.Name, spec.Width, spec.Height, t.files != nil, int(spec.Facet)})
	}
	logger := w.Logger()
	t.palette = sync.OnceValue(func() palette {
		colors, err := t.files.RadarColors()
		if err != nil {
			logger.Warn("the console's map has plain colours", "error", err)
			return plainColors{t.files.TileData()}
		}
		return colors
	})
	return t
}

func (c *console) tile(q *request) error {
	var key tileKey
	if err := q.numbers(map[string]*int{"level": &key.level, "x": &key.x, "y": &key.y}); err != nil {
		return err
	}
	i := slices.IndexFunc(c.tiles.maps, func(m mapInfo) bool { return m.Name == q.FormValue("map") })
	if i < 0 {
		return errNoMap
	}
	key.on = c.tiles.maps[i]
	if !key.on.Drawn || key.level > topLevel || key.x > (key.on.Width-1)/tileSide>>key.level || key.y > (key.on.Height-1)/tileSide>>key.level {
		return failure{http.StatusNotFound, "There is no such picture."}
	}
	picture, err := c.tiles.picture(q.Context(), key)
	if err == nil {
		q.out.Header().Set("Content-Type", "image/png")
		q.out.Header().Set("Cache-Control", "private, max-age=3600")
		_, _ = q.out.Write(picture) // the browser may have gone
	}
	return err
}

func (t *tiles) picture(ctx context.Context, key tileKey) ([]byte, error) {
	if picture := t.cache.get(key); picture != nil {
		return picture, nil
	}
	select {
	case t.drawing <- struct{}{}:
		defer func() { <-t.drawing }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if picture := t.cache.get(key); picture != nil { // which was drawn during the wait
		return picture, nil
	}
	land, err := t.files.Map(key.on.facet, image.Pt(key.on.Width, key.on.Height))
	if err != nil {
		return nil, err
	}
	p := painter{land: land, kinds: t.files.TileData(), colors: t.palette()}
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, p.paint(image.Pt(key.x, key.y).Mul(tileSide<<key.level), 1<<key.level)); err != nil {
		return nil, err
	}
	t.cache.put(key, bytes.Clone(out.Bytes()))
	return out.Bytes(), nil
}
