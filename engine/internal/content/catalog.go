// Package content reads the records of plugins and of the owner, merges them with the kinds of Go
// code, and supplies the world with the outcome. Package catalog is its public face.
//
// Files become trees of nodes, and an index of the records in them. A builder then lays each
// record's layers over a Go value, by the shape of its type. The values make an edition.
package content

import (
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// Folder is the name of the owner's folder, beside the settings.
const Folder = "content"

// A Catalog is the content of one world. It is for the loop alone.
type Catalog struct {
	world     *world.World
	registry  *registry
	shipped   []*source
	folder    fs.FS // the owner's; may be nil
	edition   *Edition
	unsettled bool // plugins have added to it since the edition was made
	reloading bool
}

// New gives a world its catalogue, which [Of] finds.
func New(w *world.World, folder fs.FS) *Catalog {
	c := &Catalog{world: w, registry: newRegistry(), folder: folder}
	world.Provide(w, c)
	link.Of(w).MergeKindsBy(c.settle)
	c.unsettle()
	return c
}

// Of returns a world's catalogue.
func Of(w *world.World) *Catalog {
	c, _ := world.Service[*Catalog](w)
	return c
}

func (c *Catalog) unsettle() {
	c.unsettled = true
	link.Of(c.world).MarkKindsStale()
}

// settle makes a provisional edition of what plugins have shipped so far. Open reports its mistakes.
func (c *Catalog) settle() { _ = c.open(c.shipped, new(mistakes), true) }

// Edition returns the catalogue as it is now.
func (c *Catalog) Edition() *Edition {
	if c.unsettled {
		c.settle()
	}
	return c.edition
}

// Ship adds the files of the plugin that is running. Mistakes name them after the label.
func (c *Catalog) Ship(label string, files fs.FS, yields bool) error {
	var m mistakes
	src := readSource(files, label, &m)
	if len(src.files) == 0 {
		m.add(label, 0, "it has no .toml file")
	}
	src.plugin, src.yields, c.shipped = link.Of(c.world).Running(), yields, append(c.shipped, src)
	c.unsettle()
	return m.err()
}

// AddKey adds a key to the records of [Item] or [Mobile].
func (c *Catalog) AddKey(section, name, help string, t reflect.Type) error {
	c.unsettle()
	return c.registry.sectionName[section].addTable(name, help, t)
}

// AddSection adds a sort of record.
func (c *Catalog) AddSection(name, help string, t reflect.Type) error {
	c.unsettle()
	return c.registry.addSection(name, help, t)
}

// AddNames lets files refer to some things that Go code has.
func (c *Catalog) AddNames(word string, names ...string) {
	c.registry.names[word] = append(c.registry.names[word], names...)
}

// Open reads the owner's folder, once all plugins have been configured. Its error has a line for each mistake.
func (c *Catalog) Open() error {
	var m mistakes
	return c.open(c.withOwners(&m), &m, false)
}

func (c *Catalog) withOwners(m *mistakes) []*source {
	owners := readSource(c.folder, Folder, m)
	owners.owners = true
	return append(slices.Clip(c.shipped), owners)
}

func (c *Catalog) open(sources []*source, m *mistakes, provisional bool) error {
	names, b := c.names(), &builder{mistakes: m, warnings: new(mistakes)}
	key := c.keyOf(sources, names, provisional)
	known := recall(key)
	if known != nil {
		b.Edition = c.newEdition(known.index)
		b.results, b.wording, b.missing, b.Edition.warnings = slices.Clone(known.results), known.wording, maps.Clone(known.missing), known.warnings
	} else {
		b.Edition = c.newEdition(c.makeIndex(sources, nil, names, b))
		b.results, b.wording = make([]result, len(b.records)), b.readWording(b.index)
	}
	e := b.Edition
	e.provisional, e.builder = provisional, b
	c.install(e) // first, since an edit may ask the world for another kind
	if known == nil {
		e.buildLeaves(b)
	}
	e.build(b, func() {})
	if known == nil && (provisional || m.count == 0) {
		e.warnings = b.warnings.list
		remember(key, e)
	}
	if m.count == 0 && !provisional {
		e.noteCode()
	}
	return m.err()
}

func (c *Catalog) makeIndex(sources []*source, earlier *index, names code, b *builder) *index {
	x := indexer{registry: c.registry, code: names, checkID: link.Of(c.world).CheckKindID, mistakes: b.mistakes, warnings: b.warnings}
	x.run(sources, earlier)
	return x.index
}

// install reports whether any kind that is in use has changed.
func (c *Catalog) install(e *Edition) bool {
	c.edition, c.unsettled = e, false
	link.Of(c.world).SetWording(e.wording)
	return link.Of(c.world).Supply(e.Items, e.Mobiles)
}

func (c *Catalog) names() (names code) {
	items, mobiles := link.Of(c.world).Code()
	names.declared[0], names.edited[0] = namesIn(items)
	names.declared[1], names.edited[1] = namesIn(mobiles)
	_, names.plugins = link.Of(c.world).Stopwatch()
	return names
}

func namesIn[S any](c link.Code[S]) (declared, edited []coded) {
	for _, d := range c.Declared {
		h := headOf(reflect.ValueOf(d.Spec).Elem())
		declared = append(declared, coded{*h.id, *h.aliases, d.Plugin})
	}
	for _, e := range c.Edits {
		edited = append(edited, coded{id: e.ID, plugin: e.Plugin})
	}
	return declared, edited
}
