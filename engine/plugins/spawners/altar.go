package spawners

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

// Altar is the trait of a kind of item that is the heart of a champion spawn. The kind
// should be Immovable. A new item of it begins its first wave.
type Altar struct {
	Track champions.Track // in which a kill earns the number of its wave in points
	Waves []Wave
	Boss  string `refers:"mobile"` // the kind of creature that comes after the last wave
	Crowd int    // how many of a wave are about at a time, at most 1,000; default 30
	Range int    // in which they appear, in tiles; default 24
	Sites []Site // where an import of a whole world puts one
}

// A Site is a place for an [Altar].
type Site struct {
	Map string
	At  uo.Point
}

// A Wave is one stage of an [Altar].
type Wave struct {
	Kinds []string `refers:"mobile"` // of creature; one that no plugin registers is left out
	Kills int      // that end it
}

var _ world.StatefulTrait = Altar{}

// Check implements [world.Trait].
func (a Altar) Check() error {
	switch {
	case a.Boss == "" || len(a.Waves) == 0:
		return errors.New("it needs Waves and a Boss")
	case slices.ContainsFunc(a.Waves, func(w Wave) bool { return len(w.Kinds) == 0 || w.Kills < 1 }):
		return errors.New("each wave needs Kinds and Kills")
	case a.Crowd < 0 || a.Crowd > mostSpawn || a.Range < 0 || a.Range > mostTiles || a.Track > champions.Glade:
		return errors.New("one of its numbers is out of range")
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Altar) Parts() []world.Part { return []world.Part{new(rite)} }

// A rite is how far an altar has come.
//
//uokit:saved spawners.rite v1 worldloaded=schedule
type rite struct {
	world.ItemPart
	wave  int                       `save:"noclone,tooltip"` // from zero; the boss's is the one after the last
	kills int                       `save:"noclone,tooltip"`
	horde []world.Ref[world.Mobile] `save:"noclone"`
	next  world.Timer               `save:"noclone,fire=reinforce"`
	decay world.Timer               `save:"noclone,fire=wane"`
	rest  world.Timer               `save:"noclone,fire=begin"`
}

// reinforceTime is how long the fallen of a wave go unreplaced.
const reinforceTime = 10 * time.Second

func riteOf(it *world.Item) *rite {
	if it == nil || it.Deleted() {
		return nil
	}
	return world.PartOf[*rite](it)
}

// altar returns the kind's trait, which is zero if the kind has lost it.
func (r *rite) altar() Altar {
	a, _ := world.TraitOf[Altar](r.Item())
	return a
}

func (r *rite) bossIsDue() bool { return r.wave >= len(r.altar().Waves) }

// wanted returns the registered kinds that it calls up now, and how many it lacks.
func (r *rite) wanted() (kinds []string, lacking int) {
	a := r.altar()
	if kinds, lacking = []string{a.Boss}, 1; !r.bossIsDue() {
		kinds, lacking = slices.Clone(a.Waves[r.wave].Kinds), cmp.Or(a.Crowd, 30)
	}
	kinds = slices.DeleteFunc(kinds, func(id string) bool { return r.World().MobileKind(id) == nil })
	if len(kinds) == 0 || r.rest.Running() {
		return nil, 0
	}
	return kinds, lacking - len(slices.Collect(r.allHorde()))
}

func (r *rite) reinforce() {
	tiles := cmp.Or(r.altar().Range, 24)
	g := groundOf(r.Item(), Spec{Range: tiles})
	if r.bossIsDue() {
		g = groundOf(r.Item(), Spec{Range: min(tiles, 2)})
	}
	kinds, lacking := r.wanted()
	for range lacking {
		if m := g.newCreature(random.One(r.World(), kinds)); m != nil {
			creatures.SetHome(m, r.Item().Position(), tiles)
			r.addToHorde(m)
		}
	}
	r.stopNext()
	r.schedule()
}

func (r *rite) schedule() {
	if _, lacking := r.wanted(); lacking > 0 && !r.next.Running() {
		r.startNext(reinforceTime)
	}
}

func (r *rite) lose(m *world.Mobile) {
	r.removeFromHorde(m)
	r.schedule()
}

func (r *rite) dismiss() {
	for _, m := range slices.Collect(r.allHorde()) {
		m.Map().ShowEffect(m.Position(), world.Effect{Graphic: 0x3728})
		m.Delete()
	}
}

// enter begins a wave, in place of what is left of another.
func (r *rite) enter(wave int) {
	r.setWave(wave)
	r.setKills(0)
	if r.stopDecay(); wave > 0 {
		r.startDecay(settingsOf(r.World()).AltarDecay)
	}
	r.dismiss()
	r.reinforce()
}

func (r *rite) begin() {
	r.InvalidateTooltip()
	r.enter(0)
}

// wane takes back the kills of a wave or, if there are none, the wave.
func (r *rite) wane() {
	if r.kills == 0 {
		r.enter(max(min(r.wave, len(r.altar().Waves))-1, 0))
		return
	}
	if r.setKills(0); r.wave > 0 {
		r.startDecay(settingsOf(r.World()).AltarDecay)
	}
}

// stir keeps a boss that is being fought from going away.
func (r *rite) stir() {
	if r.bossIsDue() {
		r.startDecay(settingsOf(r.World()).AltarDecay)
	}
}

// count credits a death to the wave if a player had a hand in it, as guards and other monsters do not.
func (r *rite) count(e *combat.Died) {
	a, set := r.altar(), settingsOf(r.World())
	victors := slices.DeleteFunc(slices.Clone(e.Victors), func(m *world.Mobile) bool { return m.Account() == nil })
	r.removeFromHorde(e.Mobile) // so that it is not dismissed in the middle of its death
	for _, m := range victors {
		champions.Award(m, a.Track, r.wave+1)
	}
	switch {
	case r.bossIsDue():
		r.startRest(set.AltarRest)
		r.enter(0)
	case len(victors) == 0:
	case r.kills+1 >= a.Waves[r.wave].Kills:
		r.Item().Map().PlaySound(r.Item().Position(), 0x29)
		r.enter(r.wave + 1)
	default:
		r.setKills(r.kills + 1)
		r.startDecay(set.AltarDecay)
	}
}

func (r *rite) OnCreated(*world.Created) { r.begin() }

func (r *rite) OnDeleted(*world.Deleted) { r.dismiss() }

func (r *rite) OnTooltip(t *world.Tooltip) {
	switch waves := r.altar().Waves; {
	case r.rest.Running():
		t.Text("It lies quiet.")
	case r.bossIsDue():
		t.Text("The champion has come.")
	default:
		t.Text("Wave ", cliloc.Int(r.wave+1), cliloc.Text(" of "), cliloc.Int(len(waves)))
		t.Text("Slain: ", cliloc.Int(r.kills), cliloc.Text(" of "), cliloc.Int(waves[r.wave].Kills))
	}
}
