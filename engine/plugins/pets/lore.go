package pets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// From these points of Animal Lore one can study wild creatures that can be tamed, and all others.
const tamableLore, untamableLore = 100, 110

// useLore is the skill Animal Lore.
func useLore(m *world.Mobile) time.Duration {
	study := act.Action{Name: "pets.study", WhileFrozen: true, Stealthy: true}
	act.Aim(m, study, world.Aim{Prompt: "What animal should I look at?", Range: 8}, func(t world.Target) error {
		beast := t.Mobile()
		if err := mayStudy(m, beast); err != nil {
			return err
		}
		if !skills.Check(m, uo.AnimalLore, 0, 120) {
			return world.Denied("You can't think of anything you know offhand.")
		}
		m.Client().ShowGump(loreOf(beast))
		return nil
	})
	return time.Second
}

func mayStudy(m, beast *world.Mobile) error {
	_, tamable := world.TraitOf[creatures.Taming](beast)
	switch lore := skills.Value(m, uo.AnimalLore); {
	case beast == nil || beast.Account() != nil || beast.Humanoid():
		return world.Denied("That's not an animal!")
	case beast.Dead():
		return world.Denied("The spirits of the dead are not the province of animal lore.")
	case followers.Master(beast) != nil:
	case lore < tamableLore:
		return world.Denied("At your skill level, you can only lore tamed creatures.")
	case lore < untamableLore && !tamable:
		return world.Denied("At your skill level, you can only lore tamed or tameable creatures.")
	}
	return nil
}

func mood(beast *world.Mobile) string {
	if followers.Master(beast) == nil {
		return "Wild"
	}
	moods := [...]string{
		"Confused", "Extremely unhappy", "Rather unhappy", "Unhappy", "Somewhat content", "Content",
		"Happy", "Rather happy", "Very happy", "Extremely happy", "Wonderfully happy",
	}
	return moods[min(max(Loyalty(beast), 0), FullLoyalty)*(len(moods)-1)/FullLoyalty]
}

func loreOf(beast *world.Mobile) *gump.Gump {
	vital := func(v uo.Vital) string { return fmt.Sprintf("%d of %d", beast.Vital(v), beast.MaxVital(v)) }
	stat := func(s uo.Stat) string { return strconv.Itoa(beast.Stat(s)) }
	hide, _ := world.TraitOf[arms.Armour](beast)
	body := gump.Table(nil,
		ui.Fact("Hit points", vital(uo.Hits)), ui.Fact("Stamina", vital(uo.Stamina)), ui.Fact("Mana", vital(uo.Mana)),
		ui.Fact("Strength", stat(uo.Str)), ui.Fact("Dexterity", stat(uo.Dex)), ui.Fact("Intelligence", stat(uo.Int)), ui.Fact("Armour", strconv.Itoa(hide.Rating)))
	var known []gump.Widget
	for _, s := range [...]uo.Skill{uo.Wrestling, uo.Tactics, uo.ResistingSpells, uo.Anatomy, uo.Poisoning, uo.Magery, uo.EvaluatingIntelligence, uo.Meditation} {
		known = append(known, ui.Fact(s.String(), fmt.Sprintf("%.1f", skills.Value(beast, s))))
	}
	var foods []string
	for _, d := range dietsOf(beast) {
		foods = append(foods, d.Name)
	}
	nature, _ := world.TraitOf[creatures.Nature](beast)
	return gump.Dialog(words.Subject(beast), gump.Row(body, gump.Table(nil, known...)), gump.Table(nil,
		ui.Fact("Loyalty", mood(beast)), ui.Fact("Food", cmp.Or(strings.Join(foods, ", "), "none")), ui.Fact("Pack instinct", cmp.Or(nature.Pack, "none"))))
}
