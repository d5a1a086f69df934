package catalog_test

import (
	"embed"
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
)

// Charm is the trait of a lucky thing. Its record has: charm = { luck = 5, fades = "1h" }
type Charm struct {
	Luck  int `min:"1" max:"100"`
	Fades time.Duration
}

func (Charm) Check() error { return nil }

//go:embed testdata/charms.toml
var records embed.FS

var charms = engine.Plugin{Name: "charms", Configure: func(s *engine.Setup) error {
	catalog.ItemKey[Charm](s, "charm", "Makes its bearer lucky.")
	catalog.Ship(s, records)
	return nil
}}

// The owner changes one key of a plugin's record.
func Example() {
	folder := fstest.MapFS{"luck.toml": {Data: []byte("[item.\"charm.clover\"]\ncharm.luck = 7")}}
	shard, err := engine.New(engine.Config{Content: folder}, charms)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		fmt.Println(world.TraitIn[Charm](w.ItemKind("charm.clover").Traits))
		shown, err := catalog.Show(w, "charm.clover")
		fmt.Print(shown[0])
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// {7 1h0m0s} true
	// [item."charm.clover"]
	// name = "four-leaf clover"  # charms/testdata/charms.toml:2
	// graphic = 0x0C8B           # charms/testdata/charms.toml:3
	// charm.luck = 7             # content/luck.toml:2
	// charm.fades = "1h"         # charms/testdata/charms.toml:4
}
