package importer

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/net/uo"
)

// A custom is what a stock server does with one of its folders or files.
type custom struct {
	from, until uo.Expansion // in which it is loaded; zero for no bound
	onMap       string       // of its decorations, where its name does not tell
	never       string       // why it is no part of a new world
}

// customOf goes by a name and that of the folder above, in lower case.
func customOf(folder, name string) custom {
	const (
		optional   = "what its server adds only on request"
		superseded = "what its server no longer loads"
		rebuilt    = "what replaces a dungeon, and needs its server's code"
	)
	switch folder + "/" + name {
	case "spawns/uoml":
		return custom{until: uo.MondainsLegacy}
	case "spawns/solenhives.xml":
		return custom{from: uo.BlackthornsRevenge}
	case "data/mondain's legacy", "spawns/twistedweald.xml":
		return custom{from: uo.MondainsLegacy}
	case "spawns/post-uoml", "decoration/stygian abyss", "spawns/termur.xml", "spawns/underworld.xml",
		"spawns/gravewaterlake.xml", "spawns/theexodusencounterquest.xml":
		return custom{from: uo.StygianAbyss}
	case "decoration/timeoflegends", "spawns/eodon.xml", "spawns/treasuresofkotl.xml":
		return custom{from: uo.TimeOfLegends}
	case "decoration/ruinedmaginciafel", "decoration/bountyboards":
		return custom{onMap: uo.Felucca.String(), never: optional}
	case "decoration/ruinedmaginciatram":
		return custom{onMap: uo.Trammel.String(), never: optional}
	case "decoration/exodus":
		return custom{onMap: uo.Ilshenar.String(), never: optional}
	case "decoration/wrong":
		return custom{onMap: format.Britannia, never: rebuilt}
	case "decoration/old", "decoration/magincia", "data/teleportersold.csv":
		return custom{never: superseded}
	}
	switch name {
	case "spawnsold":
		return custom{never: superseded}
	case "revampedspawns":
		return custom{never: rebuilt}
	}
	return custom{}
}

// A folder is what the names in one say about it.
type folder struct {
	// world says that it is a server's Data folder, with all that makes a world.
	world bool
	// server says that it holds such a folder, beside the server's source and saves.
	server bool
	// inWorld says that it is one of those, or within one.
	inWorld bool
}

// namesIn returns the entries of a folder by their names in lower case. One that cannot be read has none.
func namesIn(fsys fs.FS, dir string) map[string]fs.DirEntry {
	entries, _ := fs.ReadDir(fsys, dir)
	names := make(map[string]fs.DirEntry, len(entries))
	for _, e := range entries {
		names[strings.ToLower(e.Name())] = e
	}
	return names
}

// survey looks at a folder, and into those by which a server's data is reached.
func survey(fsys fs.FS, dir string) (f folder) {
	names := namesIn(fsys, dir)
	f.world = (names["regions.json"] != nil || names["regions.xml"] != nil) && (names["decoration"] != nil || names["spawns"] != nil)
	for _, name := range []string{"data", "distribution"} {
		if e := names[name]; e != nil && e.IsDir() && !f.world {
			inner := survey(fsys, path.Join(dir, e.Name()))
			f.server = f.server || inner.world || inner.server
		}
	}
	f.inWorld = f.world || f.server
	return f
}

// choose says why a file or a folder that the caller has not named is left out, or else perhaps why it is taken.
func (p *plan) choose(in folder, outer string, entry fs.DirEntry) (class Class, why string) {
	name := strings.ToLower(entry.Name())
	c, era := customOf(strings.ToLower(outer), name), p.w.Expansion()
	switch {
	case c.never != "":
		return Left, c.never
	case in.server && name == "saves":
		return Left, "the saves, of which only Accounts/accounts.xml can be read"
	case in.server && name != "data" && name != "distribution" && name != "spawns":
		return Left, "what lies beside the server's data"
	case era < c.from:
		return Left, fmt.Sprintf("what begins with the expansion %v", c.from)
	case c.until != 0 && era > c.until:
		return Left, fmt.Sprintf("what ends with the expansion %v", c.until)
	case c.from != 0 || c.until != 0:
		return Chosen, fmt.Sprintf("what suits the shard's expansion, %v", era)
	case !in.inWorld || !entry.IsDir():
	case isFacet(name) && findMap(p.w, name) == nil:
		return Left, fmt.Sprintf("what is for %s, a map that the shard lacks", facetName(name))
	case isBritannia(name):
		return Chosen, "decorations for both Felucca and Trammel"
	}
	return Chosen, ""
}

func isFacet(name string) bool { return new(uo.Facet).UnmarshalText([]byte(name)) == nil }

// mapOfFolder returns the map that the nearest folder is named for, also a facet that the shard lacks.
// The names are those of a path. None above a server's data counts.
func (p *plan) mapOfFolder(names []string) string {
	for i := len(names) - 1; i >= 0; i-- {
		name := names[i]
		c := customOf(strings.ToLower(names[max(i-1, 0)]), strings.ToLower(name))
		switch {
		case c.onMap != "":
			return c.onMap
		case isBritannia(name) || isFacet(name) || p.w.Map(name) != nil:
			return name
		case strings.EqualFold(name, "Decoration") || strings.EqualFold(name, "Data"):
			return ""
		}
	}
	return ""
}
