package clientfiles

import (
	"image/color"

	"github.com/uokit/uokit/net/uo"
)

// RadarColors are the colours of land and statics on a map seen from above.
type RadarColors struct {
	colors []uint16 // five bits each of red, green and blue; the land's come first
}

// RadarColors reads radarcol.mul. The error for an absent file matches [io/fs.ErrNotExist].
func (f *Files) RadarColors() (*RadarColors, error) {
	file, err := f.folders.open("radarcol.mul", "the colours of the radar map")
	if err != nil {
		return nil, f.folders.explain(err)
	}
	defer file.release()
	if len(file.data) < 2*landKinds {
		return nil, f.folders.explain(file.errorf("has %d bytes, expected at least %d for the colours of land", len(file.data), 2*landKinds))
	}
	const graphics = 1 << 16
	r := &RadarColors{make([]uint16, min(len(file.data)/2, landKinds+graphics))}
	for i := range r.colors {
		r.colors[i] = u16(file.data[2*i:])
	}
	return r, nil
}

// Land returns the colour of a kind of land. It is transparent if the file has none.
func (r *RadarColors) Land(id LandID) color.RGBA { return r.at(int(id) % landKinds) }

// Static returns the colour of a graphic. It is transparent if the file has none.
func (r *RadarColors) Static(g uo.Graphic) color.RGBA { return r.at(landKinds + int(g)) }

func (r *RadarColors) at(i int) color.RGBA {
	if i >= len(r.colors) || r.colors[i]&0x7FFF == 0 {
		return color.RGBA{}
	}
	channel := func(shift int) uint8 { return uint8(r.colors[i] >> shift & 31 * 255 / 31) }
	return color.RGBA{R: channel(10), G: channel(5), B: channel(0), A: 255}
}
