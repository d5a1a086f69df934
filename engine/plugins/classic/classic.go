// Package classic holds the records of the stock game: a folder of TOML files for each stock plugin,
// and "common" for what they share. Read them for examples, or run a shard with "content show ID".
//
// The folder "common/lines" lists the fixed lines that players are shown, where {1} and {2} stand for the parts that vary.
// A line's number is the client's cliloc for it, or 0 if it has none. The numbers are facts taken from ModernUO's source.
//
// It imports no plugin, so that each can bring its own content without the others. The owner
// changes these records from the shard's folder "content": see package catalog.
package classic

import (
	"embed"
	"io/fs"
	"path"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
)

//go:embed */*.toml common/lines
var files embed.FS

// begun is provided to a world that has the common records.
type begun struct{}

// Ship adds the records of the stock plugin with a name. Each stock plugin calls it
// for its own, and a plugin that replaces one can too.
func Ship(s *engine.Setup, plugin string) {
	if _, ok := world.Service[begun](s.World()); !ok {
		world.Provide(s.World(), begun{})
		catalog.ShipDefaults(s, folder("common"))
	}
	catalog.ShipDefaults(s, folder(plugin))
}

// A folder is one of the embedded ones, under the name by which mistakes know it.
type folder string

func (f folder) String() string { return "classic/" + string(f) }

func (f folder) Open(name string) (fs.File, error) { return files.Open(path.Join(string(f), name)) }
