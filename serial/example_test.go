package serial_test

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

func Example() {
	var w serial.Writer
	w.Text("Britain")
	w.Point(uo.Point{X: 1496, Y: 1628, Z: 10})

	var r serial.Reader
	r.Reset(w.Bytes())
	town, at := r.Text(), r.Point()
	fmt.Println(town, at, r.Finish())
	// Output: Britain (1496, 1628, 10) <nil>
}

// A record is a version and then numbered fields. This is what the gen tool's
// Encode methods write, and all that a schema needs to read it back.
func ExampleSchema_AppendJSON() {
	schema := serial.Schema{Name: "lantern.fuel", Version: 1, Fields: []serial.Field{
		{Number: 1, Name: "charges", Type: "int", Default: "20"},
		{Number: 2, Name: "maker", Type: "string"},
	}}

	var w serial.Writer
	w.Version(1)
	fields := w.Fields()
	fields.Put(2)
	w.Text("Iolo")

	line, err := schema.AppendJSON(nil, w.Bytes())
	fmt.Println(string(line), err)
	// Output: {"charges":20,"maker":"Iolo"} <nil>
}
