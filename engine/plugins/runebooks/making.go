package runebooks

import (
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
)

// blankRune returns one in a mobile's backpack, or nil. A recipe cannot name it, since that would take a marked one too.
func blankRune(m *world.Mobile) *world.Item {
	if pack := m.Backpack(); pack != nil {
		for it := range pack.AllContents() {
			if r, isRune := magic.RuneOf(it); isRune && r.Map == "" {
				return it
			}
		}
	}
	return nil
}

func requireRune(e *crafting.Craft) {
	if _, ok := world.TraitIn[binding](e.By.World().ItemKind(e.Recipe.Makes).Traits); ok && blankRune(e.By) == nil {
		e.Deny("You need a blank rune to make a runebook.")
	}
}

// bind uses up the rune. The book holds a charge more for each 30 points of its maker's skill, and one if it is exceptional.
func bind(e *crafting.Crafted) {
	const pointsACharge = 30
	b := world.PartOf[*runebook](e.Item)
	if b == nil {
		return
	}
	if stone := blankRune(e.By); stone != nil {
		stone.Delete()
	}
	charges := b.binding().Charges + int(skills.Value(e.By, e.Recipe.Skill))/pointsACharge
	if e.Exceptional {
		charges++
	}
	b.setMaxCharges(min(charges, b.binding().MostCharges))
}
