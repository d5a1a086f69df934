package staff

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A property is a value of one object that staff can read as text, and perhaps write.
type property struct {
	name        string
	part        string // the saved name of the part that has it, if one does
	read, write world.Access
	get         func() string
	set         func(string) error // nil if no one can
}

// path tells the property from those of the same name in other parts.
func (p property) path() string {
	if p.part == "" {
		return p.name
	}
	return p.part + "." + p.name
}

// partFields returns the properties of an object's parts. A character has its account's too.
func partFields(o world.Object) (all []property) {
	parts := world.Parts(o)
	if m, ok := o.(*world.Mobile); ok && m.Account() != nil {
		parts = append(parts, world.Parts(m.Account())...)
	}
	for _, part := range parts {
		for _, p := range part.PartType().Properties {
			all = append(all, property{
				p.Name, part.PartType().Schema.Name, p.Read, p.Write,
				func() string { return p.Get(part) }, func(text string) error { return p.Set(part, text) },
			})
		}
	}
	return all
}

// propertiesOf returns those that the caller may read.
func propertiesOf(c *engine.Call, o world.Object) (all []property) {
	switch o := o.(type) {
	case *world.Item:
		all = slices.Concat(itemFields.all(o), partFields(o))
	case *world.Mobile:
		if all = mobileFields.all(o); o.Account() != nil {
			all = append(all, characterFields.all(o)...)
		}
		all = slices.Concat(all, partFields(o), skillFields.all(o))
	}
	return slices.DeleteFunc(all, func(p property) bool { return p.read > rank(c) })
}

// ownField finds one of the world's own properties, without a look at any other.
func ownField(o world.Object, key string) (p property, ok bool) {
	m, ok := o.(*world.Mobile)
	if !ok {
		return itemFields.find(o.(*world.Item), key)
	}
	if p, ok = mobileFields.find(m, key); !ok {
		p, ok = skillFields.find(m, key)
	}
	if !ok && m.Account() != nil {
		return characterFields.find(m, key)
	}
	return p, ok
}

// lookUp finds a property by its path, or else by its name.
func lookUp(c *engine.Call, o world.Object, name string) (property, error) {
	var found []property
	wanted := key(name)
	if p, ok := ownField(o, wanted); ok && p.read <= rank(c) {
		return p, nil
	}
	for _, p := range partFields(o) {
		switch {
		case p.read > rank(c):
		case key(p.path()) == wanted:
			return p, nil
		case key(p.name) == wanted:
			found = append(found, p)
		}
	}
	switch len(found) {
	case 0:
		return property{}, fmt.Errorf("there is no property %.40q of %s that you may read", name, describe(o))
	case 1:
		return found[0], nil
	}
	return property{}, fmt.Errorf("several parts have that property; write %s or %s", found[0].path(), found[1].path())
}

func (p property) writable(c *engine.Call) bool {
	return p.set != nil && rank(c) >= max(p.write, gameMaster)
}

var errPairs = errors.New("write a property and its value, or several such pairs, with quotes round any that has spaces")

func paired(words []string) bool { return len(words) > 0 && len(words)%2 == 0 }

// setAll sets properties in order, up to the first that fails.
func setAll(c *engine.Call, o world.Object, pairs []string) error {
	for pair := range slices.Chunk(pairs, 2) {
		if o.Deleted() {
			return world.ErrGone
		}
		p, err := lookUp(c, o, pair[0])
		if err != nil {
			return err
		}
		if !p.writable(c) {
			return fmt.Errorf("you may not change %s", p.name)
		}
		if err := p.set(pair[1]); err != nil {
			return err
		}
	}
	return nil
}

func getAll(c *engine.Call, o world.Object, names []string) (string, error) {
	values := make([]string, len(names))
	for i, name := range names {
		p, err := lookUp(c, o, name)
		if err != nil {
			return "", err
		}
		values[i] = p.name + " = " + p.get()
	}
	return describe(o) + ": " + strings.Join(values, ", "), nil
}

func (t *tools) propertyActions() []*action {
	return []*action{
		{Command: engine.Command{Name: "get", Access: counselor, Help: "Shows properties: get <property> ..."}, reads: true, prepare: prepareGet},
		{Command: engine.Command{Name: "set", Access: gameMaster, Help: "Changes properties: set <property> <value> ..."}, destructive: true, prepare: prepareSet},
		{Command: engine.Command{Name: "inc", Aliases: []string{"increase"}, Access: gameMaster, Yields: true, Help: "Adds to properties that are numbers: inc <property> <amount> ..."}, destructive: true, prepare: prepareInc},
		{Command: engine.Command{Name: "props", Access: counselor, Help: "Shows all properties, to read and to edit."}, reads: true, single: true, named: true, prepare: plain(t.props)},
	}
}

func prepareGet(c *engine.Call, names []string) (deed, error) {
	if len(names) == 0 {
		return nil, errors.New("name one property or more; props lists them")
	}
	return func(at world.Target) (string, error) { return getAll(c, at.Object, names) }, nil
}

func prepareSet(c *engine.Call, pairs []string) (deed, error) {
	if !paired(pairs) {
		return nil, errPairs
	}
	var names []string
	for pair := range slices.Chunk(pairs, 2) {
		names = append(names, pair[0])
	}
	return func(at world.Target) (string, error) {
		if err := setAll(c, at.Object, pairs); err != nil || at.Object.Deleted() {
			return "", err
		}
		text, _ := getAll(c, at.Object, names) // a change may have taken its part away
		return text, nil
	}, nil
}

func (t *tools) props(c *engine.Call, o world.Object) (string, error) {
	if c.By == nil {
		for _, p := range propertiesOf(c, o) {
			c.Replyf("%s = %s", p.path(), p.get())
		}
		return "", nil
	}
	sheet{t.screen(c, "props", counselor), o}.open(0)
	return "", nil
}

// A sheet is the gump of an object's properties.
type sheet struct {
	screen
	of world.Object
}

// tied holds a page to the rank that read it, since one that is turned shows what was read then.
func (s sheet) tied() world.Tie {
	return world.Tie{To: s.of, Range: world.AnyRange, Access: max(rank(s.Call), counselor), While: func() bool { return known(s.Call, s.of) }}
}

func (s sheet) open(row int) {
	if s.of.Deleted() {
		return
	}
	s.tie = s.tied()
	editable := mayChange(s.Call, s.of) == nil
	s.show(gump.List[property]{
		Title: describe(s.of), Items: propertiesOf(s.Call, s.of), PerPage: 13,
		Row: func(i int, p property) gump.Widget {
			var edit gump.Widget
			if editable && p.writable(s.Call) {
				edit = ui.Link("Edit", func() { s.edit(p, func() { s.open(i) }) })
			}
			return gump.Row(gump.Label(p.path()), gump.Box(220, 0, gump.Label(p.get())), edit)
		},
	}.Page(row, s.show))
}

func (s sheet) edit(p property, back func()) {
	set := func(text string) {
		s.give("on", id(s.of), "set", p.path(), text)
		back()
	}
	value := gump.Entry(p.get(), 0)
	s.show(gump.Dialog(describe(s.of),
		gump.Row(gump.Label(p.path()), gump.Box(300, 0, value)),
		gump.Row(gump.Button("Set", func(r *gump.Reply) { set(r.Text(value)) }), ui.Link("Cancel", back)),
	))
}
