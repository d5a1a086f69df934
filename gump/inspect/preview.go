package inspect

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/uokit/uokit/gump"
)

// Preview draws the first page of g to a file whose name ends in .png or .svg.
func Preview(g *gump.Gump, path string) error {
	w, err := Open(g)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png":
		err = w.PNG(&out, 1)
	case ".svg":
		err = w.SVG(&out, 1)
	default:
		err = fmt.Errorf("inspect: %s ends in neither .png nor .svg", path)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o666)
}

// PNG draws a page as boxes and text, up to 2048 pixels each way. Text that does
// not fit its box gets a red outline. Hues are not known, so a label is black if
// its hue is 0 and otherwise white. Italics are drawn upright.
func (w *Window) PNG(out io.Writer, page int) error {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	s, faces := w.scene(page), map[int]font.Face{}
	canvas := image.NewRGBA(s.bounds.Sub(s.bounds.Min))
	for _, sh := range s.shapes {
		box, ink := sh.box.Sub(s.bounds.Min), image.NewUniform(rgba(sh.Color))
		if sh.text == "" {
			draw.Draw(canvas, box, ink, image.Point{}, draw.Src)
			continue
		}
		if faces[sh.Size] == nil {
			if faces[sh.Size], err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(sh.fontSize()), DPI: 72}); err != nil {
				return err
			}
		}
		pen := font.Drawer{Dst: canvas, Src: ink, Face: faces[sh.Size]}
		pen.Dot = fixed.P(box.Min.X, box.Min.Y+baseline)
		pen.DrawString(sh.text)
		if sh.Bold {
			pen.Dot = fixed.P(box.Min.X+1, box.Min.Y+baseline)
			pen.DrawString(sh.text)
		}
		if sh.Underline {
			draw.Draw(canvas, sized(box.Min.Add(image.Pt(0, baseline+2)), box.Dx(), 1), ink, image.Point{}, draw.Src)
		}
	}
	return png.Encode(out, canvas)
}

// SVG draws what [Window.PNG] does, in the viewer's own font.
func (w *Window) SVG(out io.Writer, page int) error {
	s := w.scene(page)
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif">`+"\n", s.bounds.Dx(), s.bounds.Dy())
	for _, sh := range s.shapes {
		box := sh.box.Sub(s.bounds.Min)
		if sh.text == "" {
			fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="#%06X"/>`+"\n", box.Min.X, box.Min.Y, box.Dx(), box.Dy(), sh.Color)
			continue
		}
		fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" fill="#%06X"`, box.Min.X, box.Min.Y+baseline, sh.fontSize(), sh.Color)
		if sh.Bold {
			svg.WriteString(` font-weight="bold"`)
		}
		if sh.Italic {
			svg.WriteString(` font-style="italic"`)
		}
		if sh.Underline {
			svg.WriteString(` text-decoration="underline"`)
		}
		svg.WriteByte('>')
		_ = xml.EscapeText(&svg, []byte(sh.text)) // a Buffer never fails
		svg.WriteString("</text>\n")
	}
	svg.WriteString("</svg>\n")
	_, err := svg.WriteTo(out)
	return err
}
