package clientfiles_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func TestHouseInEveryForm(t *testing.T) {
	for _, form := range []struct{ old, uop bool }{{}, {old: true}, {uop: true}} {
		f := fakefiles.New()
		f.Old, f.UOP = form.old, form.uop
		f.Multis[2] = nil
		files := open(t, f.Write(t))
		for _, id := range []int{-1, 0, 2, fakefiles.House + 1} {
			assert.Nil(t, files.Multi(id))
		}
		house := files.Multi(fakefiles.House)
		require.Equal(t, image.Rect(-2, -2, 3, 5), house.Bounds())
		assert.Equal(t, []clientfiles.MultiTile{{Graphic: fakefiles.Door, Offset: pt(0, 2, 7)}}, house.Placeholders)
		for n := range 100 {
			x, y := n%10-4, n/10-4
			var want []clientfiles.MultiTile
			for _, p := range f.Multis[fakefiles.House] {
				if p.Offset.X == x && p.Offset.Y == y && !p.Placeholder {
					want = append(want, clientfiles.MultiTile{Graphic: p.Graphic, Offset: p.Offset})
				}
			}
			assert.ElementsMatch(t, want, house.At(x, y))
		}
	}
}

// Twelve parts make a length that both sizes of part divide.
func TestMultiLayoutIsToldByContentEvenAgainstTileData(t *testing.T) {
	for _, count := range []int{1, 12} {
		for _, old := range []bool{false, true} {
			f := fakefiles.New()
			f.Old = !old
			tiledata := read(t, f.Write(t), "tiledata.mul")
			f.Old, f.Files["tiledata.mul"] = old, tiledata
			var want []clientfiles.MultiTile
			f.Multis = map[int][]fakefiles.Part{}
			for x := range count {
				want = append(want, clientfiles.MultiTile{Graphic: fakefiles.Floor, Offset: pt(x, -1, 7)})
				f.Multis[0] = append(f.Multis[0], fakefiles.Part{Graphic: fakefiles.Floor, Offset: pt(x, -1, 7)})
			}
			assert.Equal(t, want, open(t, f.Write(t)).Multi(0).Tiles, "old: %v", old)
		}
	}
}

func TestMultiIndexIsChecked(t *testing.T) {
	f := fakefiles.New()
	f.Files["multi.mul"] = make([]byte, 48000)
	for want, index := range map[string][]byte{
		"12-byte parts":   words(0, 12, 0, 0, 16, 0),
		"bytes of multis": bytes.Repeat(words(0, 48000, 0), 1000),
	} {
		f.Files["multi.idx"] = index
		_, err := clientfiles.Open(f.Write(t))
		assert.ErrorContains(t, err, want)
	}
}

type containerVector struct {
	File    hexBytes
	Entries []struct {
		Index      int
		Components []struct {
			Graphic        uo.Graphic
			X, Y, Z, Flags int
		}
	}
}

func TestContainerVector(t *testing.T) {
	vector := readVectors[containerVector](t, "uop_container.json")
	f := fakefiles.New()
	f.UOP, f.Files["MultiCollection.uop"] = true, vector.File
	files := open(t, f.Write(t))
	require.Len(t, vector.Entries, 3)
	for _, e := range vector.Entries {
		var parts [2][]clientfiles.MultiTile // fixed and hidden
		for _, c := range e.Components {
			parts[c.Flags] = append(parts[c.Flags], clientfiles.MultiTile{Graphic: c.Graphic, Offset: pt(c.X, c.Y, c.Z)})
		}
		if first := e.Components[0]; first.Flags == 1 {
			// The client shows it all the same, at the multi's own position.
			parts[0] = slices.Insert(parts[0], 0, clientfiles.MultiTile{Graphic: first.Graphic})
		}
		assert.ElementsMatch(t, parts[0], files.Multi(e.Index).Tiles)
		assert.Equal(t, parts[1], files.Multi(e.Index).Placeholders)
	}
}
