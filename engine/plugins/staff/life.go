package staff

import (
	"errors"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func lifeActions() []*action {
	living := func(c *engine.Call, o world.Object) bool {
		m, ok := o.(*world.Mobile)
		return ok && m != c.By && m.InWorld() && !m.Dead()
	}
	dead := func(_ *engine.Call, o world.Object) bool {
		m, ok := o.(*world.Mobile)
		return ok && m.Dead()
	}
	spawner := func(_ *engine.Call, o world.Object) bool {
		it, ok := o.(*world.Item)
		return ok && it.Is(spawners.SpawnerKind)
	}
	return []*action{
		{Command: engine.Command{Name: "kill", Access: gameMaster, Yields: true, Help: "Kills a character or a creature, whatever protects it."}, destructive: true, named: true, only: living, prepare: plain(onMobile(kill))},
		{Command: engine.Command{Name: "resurrect", Aliases: []string{"res"}, Access: gameMaster, Yields: true, Help: "Brings a ghost back to life."}, destructive: true, named: true, only: dead, prepare: plain(onMobile(resurrect))},
		{Command: engine.Command{Name: "invul", Aliases: []string{"immortal"}, Access: gameMaster, Yields: true, Help: "Keeps all harm from a character or a creature."}, destructive: true, named: true, only: isMobile, prepare: plain(onMobile(protect))},
		{Command: engine.Command{Name: "uninvul", Aliases: []string{"mortal"}, Access: gameMaster, Yields: true, Help: "Lets a character or a creature be harmed."}, destructive: true, named: true, only: isMobile, prepare: plain(onMobile(expose))},
		{Command: engine.Command{Name: "respawn", Access: gameMaster, Yields: true, Help: "Deletes what a spawner has made, and fills it anew."}, destructive: true, named: true, only: spawner, prepare: plain(respawn)},
	}
}

func isMobile(_ *engine.Call, o world.Object) bool { return !kindOf(o).item }

// onMobile refuses an item for a deed that needs a mobile.
func onMobile(do func(*engine.Call, *world.Mobile) (string, error)) func(*engine.Call, world.Object) (string, error) {
	return func(c *engine.Call, o world.Object) (string, error) {
		m, ok := o.(*world.Mobile)
		if !ok {
			return "", errors.New("that is no character or creature")
		}
		return do(c, m)
	}
}

var errNoCombat = errors.New("this shard lacks the plugin combat, which has the rules of death")

func kill(c *engine.Call, m *world.Mobile) (string, error) {
	switch {
	case !combat.Listed(c.World):
		return "", errNoCombat
	case m.Dead():
		return "", errors.New("that is dead already")
	case !m.InWorld():
		return "", errors.New("that is out of the world")
	}
	done := "Killed " + describe(m) + "."
	combat.Kill(m)
	return done, nil
}

func resurrect(c *engine.Call, m *world.Mobile) (string, error) {
	if !combat.Listed(c.World) {
		return "", errNoCombat
	}
	return "Resurrected " + describe(m) + ".", combat.Resurrect(m)
}

func protect(c *engine.Call, m *world.Mobile) (string, error) {
	setNotoriety(m, uo.Invulnerable)
	if combat.Listed(c.World) {
		combat.Cure(m)
	}
	return describe(m) + " cannot be harmed.", nil
}

func expose(_ *engine.Call, m *world.Mobile) (string, error) {
	switch {
	case m.Notoriety() != uo.Invulnerable:
	case m.Kind().Notoriety == uo.Invulnerable:
		setNotoriety(m, uo.Innocent)
	default:
		setNotoriety(m, 0)
	}
	return describe(m) + " can be harmed.", nil
}

func setNotoriety(m *world.Mobile, n uo.Notoriety) {
	m.SetNotoriety(n)
	law.Refresh(m) // for its followers
}

func respawn(_ *engine.Call, o world.Object) (string, error) {
	it, _ := o.(*world.Item)
	return "Respawned " + describe(o) + ".", spawners.Respawn(it)
}
