package clientfiles_test

import (
	"encoding/binary"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

// radarReader returns a function that reads its argument as radarcol.mul, or finds none for nil.
func radarReader(tb testing.TB) func([]byte) (*clientfiles.RadarColors, error) {
	dir := fakefiles.New().Write(tb)
	return func(data []byte) (*clientfiles.RadarColors, error) {
		if data != nil {
			if err := os.WriteFile(filepath.Join(dir, "RadarCol.mul"), data, 0o600); err != nil {
				return nil, err
			}
		}
		files, err := clientfiles.Open(dir)
		if err != nil {
			return nil, err
		}
		defer files.Close() //nolint:errcheck // it has no map
		return files.RadarColors()
	}
}

func TestRadarColorsComeLandFirst(t *testing.T) {
	read := radarReader(t)
	_, err := read(nil)
	require.ErrorIs(t, err, fs.ErrNotExist)
	_, err = read(make([]byte, 100))
	require.ErrorContains(t, err, "RadarCol.mul: has 100 bytes, expected at least 32768")

	data := make([]byte, 2*0x4004+1)
	binary.LittleEndian.PutUint16(data[2*3:], 0x7C00)
	binary.LittleEndian.PutUint16(data[2*0x4003:], 0x8000|16<<5|31)
	colors, err := read(data)
	require.NoError(t, err)
	require.Equal(t, color.RGBA{R: 255, A: 255}, colors.Land(3))
	require.Equal(t, color.RGBA{G: 131, B: 255, A: 255}, colors.Static(3))
	require.Zero(t, colors.Static(2))
	require.Zero(t, colors.Static(0xFFFF))
}

func FuzzRadarColors(f *testing.F) {
	read := radarReader(f)
	f.Add([]byte{1, 2, 3}, uint16(0x8000), uint16(0))
	f.Fuzz(func(t *testing.T, tail []byte, padding, id uint16) {
		data := append(make([]byte, padding), tail...)
		colors, err := read(data)
		require.Equal(t, len(data) < 0x8000, err != nil)
		if err == nil {
			colors.Land(clientfiles.LandID(id))
			colors.Static(uo.Graphic(id))
		}
	})
}
