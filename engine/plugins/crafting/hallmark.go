package crafting

import (
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
)

// grade gives a new item what it owes to its material and to its maker.
func (b *bench) grade(it *world.Item, r Recipe, material *world.ItemKind, exceptional bool) {
	var madeFrom, maker string
	bonus := 0
	if m := materialOf(material); m.For != "" {
		it.SetHue(material.Hue)
		madeFrom = material.ID
		if _, ok := world.TraitOf[arms.Armour](it); ok {
			bonus = m.Bonus
		}
	}
	if exceptional {
		bonus += b.QualityBonus
		if uses, wears := world.TraitOf[goods.Uses](it); wears {
			_ = goods.AddUses(it, int(uses)) // unless a hook has deleted it
		}
		if !b.habits.unmarked && skills.Value(b.by, b.trade.Skill) >= float64(b.MarkSkill) {
			maker = b.by.Name()
		}
	}
	if martial(it.Kind()) {
		arms.SetBonus(it, bonus)
	}
	if exceptional || madeFrom != "" || b.salvageable(r) {
		_ = world.Attach(it, &hallmark{exceptional: exceptional, maker: maker, material: madeFrom}) // unless a hook has deleted it
		it.InvalidateTooltip()
	}
}

func martial(k *world.ItemKind) bool {
	_, weapon := world.TraitIn[arms.Weapon](k.Traits)
	_, armour := world.TraitIn[arms.Armour](k.Traits)
	return weapon || armour
}

// A hallmark says how an item was made. Plain work has one only if it can be salvaged.
//
//uokit:saved crafting.hallmark v1
type hallmark struct {
	world.ItemPart
	exceptional bool   `save:"tooltip,access=gm"`
	maker       string `save:"intern,tooltip,access=gm"`
	material    string `save:"intern"`
}

func (h *hallmark) OnTooltip(t *world.Tooltip) {
	if k := h.World().ItemKind(h.material); k != nil {
		t.Text("made from " + k.Name)
	}
	if h.exceptional {
		t.Text("exceptional")
	}
	if h.maker != "" {
		t.Text("crafted by " + h.maker)
	}
}

// IsExceptional reports whether an item was made so.
func IsExceptional(it *world.Item) bool {
	h := world.PartOf[*hallmark](it)
	return h != nil && h.exceptional
}
