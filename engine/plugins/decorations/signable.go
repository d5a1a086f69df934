package decorations

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// Signable is the trait of what a player can write some lines on. Its tooltip then
// shows them, and who signed it.
type Signable struct {
	Lines  int           // 1 to 10
	Length int           // of a line, 1 to 100 characters
	Grace  time.Duration // for which the signer can still change the lines; default none
}

// Check implements [world.Trait].
func (s Signable) Check() error {
	if s.Lines < 1 || s.Lines > 10 || s.Length < 1 || s.Length > 100 {
		return errors.New("it needs 1 to 10 Lines, and a Length from 1 to 100")
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Signable) Parts() []world.Part { return []world.Part{new(signature)} }

//uokit:saved decorations.signature v1
type signature struct {
	world.ItemPart
	text   string `save:"tooltip,access=gm"`
	name   string `save:"tooltip,access=gm"` // of the signer then; empty until it is signed
	signer world.Ref[world.Mobile]
	dries  world.Time
}

func (s *signature) openTo(m *world.Mobile) bool {
	return s.name == "" || s.signer.Get() == m && s.World().Now() < s.dries
}

func (s *signature) OnUse(e *world.Use) {
	m, signing := e.By, act.Action{Name: "decorations.sign", Target: s.Item(), Packed: true, Stealthy: true}
	if !act.Allow(m, signing) {
		return
	}
	if !s.openTo(m) {
		m.Client().ShowGump(gump.Notice("Signed by "+s.name, s.text))
		return
	}
	form, _ := world.TraitOf[Signable](s.Item())
	written := make([]string, form.Lines)
	copy(written, strings.Split(s.text, "\n"))
	var entries []*gump.Field
	var rows []gump.Widget
	for i, line := range written {
		entry := gump.Entry(line, form.Length)
		entries, rows = append(entries, entry), append(rows, gump.Row(gump.Label(fmt.Sprint("Line ", i+1)), entry))
	}
	sign := gump.Button("Sign", func(r *gump.Reply) {
		var lines []string
		for _, entry := range entries {
			if line := words.SingleSpaced(r.Text(entry)); line != "" {
				lines = append(lines, line)
			}
		}
		act.Do(m, signing, func() error { s.sign(m, lines, form.Grace); return nil })
	})
	m.Client().ShowGump(gump.Dialog("Sign the "+s.Item().Name(), gump.Table(nil, rows...), gump.Row(sign, gump.Button("Cancel", nil))),
		act.Tie(m, signing), world.Tie{While: func() bool { return s.openTo(m) }})
}

func (s *signature) sign(m *world.Mobile, lines []string, grace time.Duration) {
	if len(lines) == 0 {
		m.Tell("You have written nothing.")
		return
	}
	if s.name == "" {
		s.setDries(s.World().Now().Add(grace))
	}
	s.setText(strings.Join(lines, "\n"))
	s.setName(m.Name())
	s.setSigner(m)
}

func (s *signature) OnTooltip(t *world.Tooltip) {
	if s.name != "" {
		t.Text(s.text)
		t.Text("Signed by " + s.name)
	}
}
