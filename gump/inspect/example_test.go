package inspect_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/packet"
)

func ExampleParse() {
	w, err := inspect.Parse(packet.Gump{
		Layout: "{ text 10 10 0 0 }{ button 10 40 4005 4007 1 0 12 }{ htmlgump 45 40 90 20 1 0 0 }",
		Texts:  []string{"Where to?", "<b>Britain</b>"},
	})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(w.Text())
	reply, err := w.Press("Britain")
	fmt.Println(reply.Button, err)
	// Output:
	// Where to?
	// Britain
	// 12 <nil>
}
