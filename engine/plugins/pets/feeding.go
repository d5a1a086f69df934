package pets

import (
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A diet is a record: one sort of food.
type diet struct {
	Name  string   // as Animal Lore shows it
	Foods []string `refers:"item,group"`
}

// eats is the trait that names the diets of a kind of creature.
type eats []string

func (eats) Check() error   { return nil }
func (eats) Refers() string { return "diet" }

func dietsOf(m *world.Mobile) (all []diet) {
	names, ok := world.TraitOf[eats](m)
	if !ok {
		names = eats{"meat"}
	}
	for _, name := range names {
		if d, ok := catalog.Get[diet](m.World(), name); ok {
			all = append(all, d)
		}
	}
	return all
}

func likes(pet *world.Mobile, food *world.Item) bool {
	for _, d := range dietsOf(pet) {
		for _, group := range d.Foods {
			if slices.ContainsFunc(catalog.Match(pet.World(), group), food.Is) {
				return true
			}
		}
	}
	return false
}

// Each piece of food gives so much loyalty and stamina.
const loyaltyPerBite, staminaPerBite = 10, 15

// receive answers a master who drops something on a pet. It eats its food, and a pack animal is loaded with the rest.
func (st *state) receive(e *world.Receive) {
	by, it := e.By, e.Item
	pet, _ := e.Target.(*world.Mobile)
	if pet == nil || followers.Master(pet) != by || by.Held() != it {
		return
	}
	switch c := st.tend(pet); {
	case c != nil && !pet.Dead() && likes(pet, it):
		act.Do(by, act.Action{Name: "pets.feed", Target: pet}, func() error { st.feed(c, by, it); return nil })
		by.Bounce() // what is left
	case panniersOf(pet) != nil:
		e.Into = panniersOf(pet)
	case c != nil && e.Into == nil:
		e.Deny("The animal shies away.")
	}
}

// feed has a pet eat as much of a pile as it wants, and at least one piece.
func (st *state) feed(c *care, master *world.Mobile, food *world.Item) {
	pet := c.Mobile()
	bites := min(max((FullLoyalty-c.loyalty+loyaltyPerBite-1)/loyaltyPerBite, 1), food.Amount())
	world.EmitTo(food, goods.Served{By: pet, From: food}, goods.ServedHook.OnServed)
	if food.SetAmount(food.Amount()-bites) != nil || pet.Deleted() { // a hook has been at them
		return
	}
	c.setLoyalty(min(c.loyalty+bites*loyaltyPerBite, FullLoyalty))
	pet.SetVital(uo.Stamina, pet.Vital(uo.Stamina)+bites*staminaPerBite)
	pet.PlaySound(0x3A)
	master.Tell("Your pet looks happier.")
	st.court(c, master)
}

// court has a meal begin a bond, or complete it.
func (st *state) court(c *care, master *world.Mobile) {
	least, _ := world.TraitOf[creatures.Taming](c.Mobile())
	switch now := c.World().Now(); {
	case c.bonded || st.BondingTime == 0:
	case least > docile && float64(skills.Base(master, uo.AnimalTaming))/10 < float64(least):
		master.Tell("Your pet cannot form a bond with you until your animal taming ability has risen.")
	case c.ripe == 0:
		c.setRipe(now.Add(st.BondingTime))
	case now >= c.ripe:
		c.setBonded(true)
		master.Tell("Your pet has bonded with you!")
	}
}
