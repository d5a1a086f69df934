package bell

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

type bell struct {
	last *world.Use
	by   *world.Mobile
}

func (b *bell) OnUse(e *world.Use) {
	world.After(e.By, func() { e.By.Bounce() })                         // want `e is an event, which is cleared`
	gump.Button(func() { ring(e) })                                     // want `e is an event`
	e.By.Prompt(nil, world.Tie{While: func() bool { return e != nil }}) // want `e is an event`
	world.After(e.By, func() { gump.Button(func() { e.By.Bounce() }) }) // want `e is an event`
	world.After(e.By, e.Deny)                                           // want `e is an event`
	new(gump.Gump).OnClose = func() { e.By.Bounce() }                   // want `e is an event`
	b.last = e                                                          // want `e is an event`
	go ring(e)                                                          // want `e is an event`
	later := func() { e.By.Bounce() }                                   // want `e is an event`
	world.After(e.By, later)
}

func ring(e *world.Use) {
	world.After(e.By, func() { e.By.Bounce() }) // want `e is an event`
}

type tolled struct{ by *world.Mobile }

func hooks() {
	world.On(func(e *world.Entered) {
		world.After(e.Mobile, func() { e.Mobile.Bounce() }) // want `e is an event`
	})
	_ = world.Handle(func(t *tolled) {
		world.After(t.by, func() { t.by.Bounce() }) // want `t is an event`
	})
}

func each(fn func()) { fn() }

func sound(b *bell, e *world.Use, m *world.Mobile) {
	by, copied := e.By, *e
	world.After(e.By, func() { by.Bounce(); copied.By.Bounce(); m.Bounce() })
	world.After(e.By, e.By.Bounce)
	e.Nearest(func() bool { return e.By != nil })
	each(func() { e.Deny() })
	now := func() { e.Deny() }
	now()
	defer func() { e.Deny() }()
	b.by = e.By
	go e.By.Bounce()
}
