package pets

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// Stable is the trait of a kind of mobile that keeps pets. It answers "stable", "claim", "claim list"
// and "claim" with a name from within 12 tiles, and has the first two on its context menu.
// A pet that was left with one can be claimed from any.
type Stable struct{}

// Check implements [world.Trait].
func (Stable) Check() error { return nil }

const (
	stableRange = 12

	sayStable, sayClaim     uo.Keyword = 0x0008, 0x0009
	stableEntry, claimEntry uo.Cliloc  = 6126, 6127
)

// stalls gives from two to five for the sum of the three skills of a tamer, and one more for each that is mastered.
func stalls(m *world.Mobile) int {
	n, sum := 2, 0.0
	for _, s := range [...]uo.Skill{uo.AnimalTaming, uo.AnimalLore, uo.Veterinary} {
		sum += skills.Value(m, s)
		if skills.Value(m, s) >= 100 {
			n++
		}
	}
	return n + min(max(int(sum)-120, 0)/40, 3)
}

func keepsStable(m *world.Mobile) bool { _, ok := world.TraitOf[Stable](m); return ok }

func stabled(master *world.Mobile) []*world.Mobile {
	return slices.DeleteFunc(followers.Of(master), func(m *world.Mobile) bool { return !followers.IsParked(m) })
}

func (st *state) hearStable(e *world.Heard) {
	keeper, _ := e.Listener.(*world.Mobile)
	switch {
	case !keepsStable(keeper) || e.By.Client() == nil:
	case e.Means(sayClaim, "claim") && e.Nearest(stableRange, keepsStable):
		name, _ := afterName(e.Text, "claim")
		e.By.Explain(act.Begin(e.By, claiming(keeper, e.By, strings.Trim(name, " ,:"))))
	case e.Means(sayStable, "stable") && e.Nearest(stableRange, keepsStable):
		e.By.Explain(act.Begin(e.By, st.stabling(keeper, e.By)))
	}
}

func (st *state) offerStable(e *world.ContextMenu) {
	keeper, _ := e.Target.(*world.Mobile)
	if !keepsStable(keeper) {
		return
	}
	act.Offer(e, stableEntry, st.stabling(keeper, e.By))
	if len(stabled(e.By)) > 0 {
		act.Offer(e, claimEntry, claiming(keeper, e.By, ""))
	}
}

func (st *state) stabling(keeper, master *world.Mobile) act.Action {
	point := act.Action{Name: "pets.stable", Target: keeper, Range: stableRange}
	ask := point
	ask.Then = func() error {
		aim := world.Aim{Prompt: "Which pet will you stable, for " + money.Format(st.StableFee) + " gold?", Range: stableRange}
		act.Aim(master, point, aim, func(t world.Target) error {
			keeper.Say(st.stable(master, t.Mobile()))
			return nil
		})
		return nil
	}
	return ask
}

func claiming(keeper, master *world.Mobile, name string) act.Action {
	return act.Action{Name: "pets.claim", Target: keeper, Range: stableRange, Then: func() error { claim(keeper, master, name); return nil }}
}

// stable takes a pet in if it may, and returns what the keeper says.
func (st *state) stable(master, pet *world.Mobile) string {
	switch {
	case pet == nil || followers.Master(pet) != master:
		return "That is no pet of yours."
	case pet.Dead():
		return "Living pets only, please."
	case laden(pet):
		return "You must unload your pet first."
	case combat.Opponent(pet) != nil || combat.PoisonOf(pet) != 0:
		return "I will not take a pet that is fighting or poisoned."
	case world.EmitTo(pet, followers.Board{Pet: pet, Master: master}, followers.BoardHook.OnBoard).Err() != nil || followers.Master(pet) != master:
		return "I cannot keep that here."
	case len(stabled(master)) >= st.Stalls(master):
		return "You have too many pets in the stables."
	case st.StableFee > 0 && money.Pay(master, st.StableFee) != nil:
		return "You cannot afford my fee."
	}
	followers.Park(pet)
	return "I will look after it. Say \"claim\" when you want it back."
}

// claim fetches the pets that have a name. With none it fetches all, or else offers a list if the master lacks the slots.
func claim(keeper, master *world.Mobile, name string) {
	pets, slots := stabled(master), 0
	for _, pet := range pets {
		slots += followers.SlotsOf(pet.Kind())
	}
	named := slices.DeleteFunc(slices.Clone(pets), func(m *world.Mobile) bool { return !strings.EqualFold(m.Name(), name) })
	switch {
	case len(pets) == 0:
		keeper.Say("I have no pets of yours.")
	case len(named) > 0:
		fetch(keeper, named)
	case strings.EqualFold(name, "list") || len(pets) > 1 && slots > followers.FreeSlots(master):
		listStalls(keeper, master, pets)
	default:
		fetch(keeper, pets)
	}
}

func fetch(keeper *world.Mobile, pets []*world.Mobile) {
	line := "Here you are, and good day to you."
	for _, pet := range pets {
		if followers.Fetch(pet) != nil {
			line = "You have too many followers to take them all."
		}
	}
	keeper.Say(line)
}

func listStalls(keeper, master *world.Mobile, pets []*world.Mobile) {
	a := claiming(keeper, master, "")
	list := gump.List[*world.Mobile]{Title: "Which pet will you claim?", Items: pets, Row: func(_ int, pet *world.Mobile) gump.Widget {
		kind := pet.Kind().Name
		if kind == pet.Name() {
			kind = ""
		}
		return gump.Row(gump.Button(pet.Name(), func(*gump.Reply) {
			act.Do(master, a, func() error {
				if followers.Master(pet) != master || !followers.IsParked(pet) {
					return world.ErrGone
				}
				fetch(keeper, []*world.Mobile{pet})
				return nil
			})
		}), gump.Label(kind))
	}}
	master.Client().ShowGump(list.Gump(), act.Tie(master, a))
}
