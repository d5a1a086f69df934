package crafting

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// salvageable reports whether what a recipe makes gives back some material: a tailor's work to scissors, and a smith's to the forge.
func (st *state) salvageable(r Recipe) bool {
	makes, plain := st.world.ItemKind(r.Makes), st.world.ItemKind(r.Needs[0].Kind)
	if makes == nil || makes.Stackable || makes.Container != nil || len(r.Needs) > 1 || r.Needs[0].Amount < 2 {
		return false
	}
	return r.Skill == uo.Tailoring || r.Skill == uo.Blacksmithy && plain.HasTag("ingot")
}

// salvage returns what an item of a trade gives back: half of its material if a crafter has made it, and otherwise one.
func (st *state) salvage(it *world.Item, trade uo.Skill) (scrap *world.ItemKind, amount int) {
	if it == nil {
		return nil, 0
	}
	book := st.current()
	i := book.find(trade, it.Kind().ID)
	if i < 0 || !st.salvageable(book.recipes[i]) {
		return nil, 0
	}
	r := book.recipes[i]
	material, amount := st.world.ItemKind(r.Needs[0].Kind), 1
	if h := world.PartOf[*hallmark](it); h != nil {
		material, amount = cmp.Or(st.world.ItemKind(h.material), material), r.Needs[0].Amount/2
	} else if r.Flimsy {
		return nil, 0
	}
	return st.scrapOf(material), amount
}

// scrapOf returns the cut form of a material if that counts as it, as leather does for hides, and otherwise the material.
func (st *state) scrapOf(material *world.ItemKind) *world.ItemKind {
	c, _ := world.TraitIn[cuts](material.Traits)
	if slices.Contains(st.current().alike[material], c.Into) {
		return st.world.ItemKind(c.Into)
	}
	return material
}

func (b *bench) askSmelt() {
	b.askItem(act.Action{Name: "crafting.recycle", Alters: true}, world.Aim{Prompt: "Target an item to recycle."}, b.smeltItem)
}

func (b *bench) smeltItem(it *world.Item) (outcome string, err error) {
	ingot, amount := b.salvage(it, uo.Blacksmithy)
	switch {
	case ingot == nil:
		return "", world.Denied("You can't melt that down into ingots.")
	case skills.Value(b.by, uo.Mining) < materialOf(ingot).MinSkill:
		return "", world.Denied("You have no idea how to work this metal.")
	}
	if _, err := goods.Turn(b.by, it, 1, goods.Lot{Kind: ingot.ID, Amount: amount}); err != nil {
		return "", err
	}
	b.by.PlaySound(smeltSound)
	return fmt.Sprintf("You melt it down: %d %s.", amount, ingot.Name), nil
}
