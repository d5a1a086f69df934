package cartography

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	// chestTime is how long a chest stands.
	chestTime = 3 * time.Hour
	// stirChance is that of another guardian for each item that is taken.
	stirChance = 0.1
)

// A find is on a chest that has been dug up.
//
//uokit:saved cartography.find v1
type find struct {
	world.ItemPart
	finder  world.Ref[world.Mobile] `save:"access=gm"`
	mapKind string                  `save:"intern"`
	// stirs is how many more lifts may bring a guardian. It bounds what splitting a pile can call up.
	stirs int
	decay world.Timer `save:"fire=crumble"`
}

func (h *hunt) unearth(by *world.Mobile, s Site) error {
	t, _ := world.TraitOf[treasure](h.Item())
	at, _ := s.Map.StandingPoint(s.At) // the dig has checked that there is one
	chest, err := h.World().NewItem(t.Chest, 1, world.Ground(s.Map, at))
	if err != nil {
		return err
	}
	h.setDug(true)
	t.Loot.Fill(chest)
	f := &find{finder: world.RefTo(by), mapKind: h.Item().Kind().ID, stirs: chest.Count()}
	if err := world.Attach(chest, f); err != nil {
		return err
	}
	f.startDecay(chestTime)
	chest.SetMovable(false)
	by.Tell("You dig up a treasure chest!")
	t.Guardians.Spring(chest.Place(), by)
	if err := fixtures.FitLock(chest, t.Lock); err != nil || t.Trap == "" {
		return err
	}
	return traps.Arm(chest, traps.Setting{Trap: t.Trap, Level: max(t.TrapLevel, 1)})
}

func (f *find) crumble() { f.World().Because(nil, "cartography.crumble", f.Item().Delete) }

// OnClaim gives the treasure to its finder. Package party shares it.
func (f *find) OnClaim(e *law.Claim) {
	if finder := f.finder.Get(); finder != nil {
		e.Owners, e.Innocent = []*world.Mobile{finder}, true
	}
}

func (f *find) OnOpen(e *world.Open) {
	if law.Taking(e.By, f.Item()) == law.Criminal {
		e.By.Tell("Taking someone else's treasure is a criminal offense!")
	}
}

func (*find) OnReceive(e *world.Receive) {
	e.Deny("The chest refuses to be filled with treasure again.")
}

func (f *find) OnContextMenu(e *world.ContextMenu) {
	if e.By == f.finder.Get() {
		e.Add(world.ContextEntry{Label: removeLabel, Choose: f.askRemoval})
	}
}

func (f *find) askRemoval(by *world.Mobile) {
	chest := f.Item()
	removal := act.Action{Name: "cartography.remove", Target: chest}
	if !act.Allow(by, removal) {
		return
	}
	by.Client().ShowGump(gump.Warning("Remove the chest", "Whatever is still in the treasure chest will be lost.", func(ok bool) {
		if ok {
			act.Do(by, removal, func() error {
				chest.Delete()
				by.Tell("The old, rusted chest crumbles when you hit it.")
				return nil
			})
		}
	}))
}

// stirGuardians may call up one more when a player lifts something from a chest.
func stirGuardians(e *world.Placed) {
	by, chest := e.Item.Place().Holder(), e.From.Container()
	if by == nil || chest == nil {
		return
	}
	f := world.PartOf[*find](chest)
	if f == nil || f.stirs == 0 {
		return
	}
	f.setStirs(f.stirs - 1)
	kind := f.World().ItemKind(f.mapKind)
	if kind == nil || chest.Place().Map() == nil || f.World().Rand().Float64() >= stirChance {
		return
	}
	if t, _ := world.TraitIn[treasure](kind.Traits); len(t.Guardians.Kinds) > 0 {
		t.Guardians.MinCount, t.Guardians.MaxCount = 1, 1
		t.Guardians.Spring(chest.Place(), by)
	}
}
