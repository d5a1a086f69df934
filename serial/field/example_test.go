package field_test

import (
	"fmt"

	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/field"
)

type lantern struct {
	charges int
	makers  []string
}

// This is what the generator writes for a struct.
func code(c *field.Codec, n int, v *lantern) {
	s := c.Open(n)
	field.Int(c, 1, &v.charges, 20)
	for i := range field.Slice(c, 2, &v.makers) {
		field.String(c, field.Always, &v.makers[i], "")
	}
	c.Close(s)
}

func Example() {
	var w serial.Writer
	code(&field.Codec{W: &w}, field.Always, &lantern{charges: 20, makers: []string{"Iolo"}})

	var r serial.Reader
	var loaded lantern
	r.Reset(w.Bytes())
	code(&field.Codec{R: &r}, field.Always, &loaded)
	fmt.Println(len(w.Bytes()), loaded, r.Finish())
	// Output: 7 {20 [Iolo]} <nil>
}
