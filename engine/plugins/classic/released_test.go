package classic_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// testdata/released.jsonl is what describeContent gave at the release e4001c1, where the content was Go
// code. It is never made anew. A change of balance is an entry in sinceTheRelease.

var laterGear = regexp.MustCompile(`^(book\.(necromancy|chivalry|bushido|ninjitsu)|supply\.smoke_bomb|reagent\.(bat_wing|grave_dust|daemon_blood|nox_crystal|pig_iron))$`)

var carved = regexp.MustCompile(`^\[(food\.raw_\w+|supply\.hide|supply\.feather)]$`)

// sinceTheRelease changes what the release had into what should be there now.
func sinceTheRelease(was map[string]any) {
	if _, isBook := was["spells"]; isBook { // which now says its school
		was["magic.Book"] = map[string]any{}
	}
	if ring, ok := was["fixtures.Ring"].(map[string]any); ok { // the law of each facet keeps murderers out
		for _, stop := range ring["Stops"].([]any) {
			delete(stop.(map[string]any), "NoMurderers")
		}
	}
	if gear, ok := was["Gear"].([]any); ok { // what belongs to a later school comes with its skill
		was["Gear"] = slices.DeleteFunc(gear, func(g any) bool { return laterGear.MatchString(g.(map[string]any)["Kind"].(string)) })
	}
	if loot, ok := was["creatures.Loot"].([]any); ok { // meat, hides and feathers are carved from the corpse
		was["creatures.Loot"] = slices.DeleteFunc(loot, func(drop any) bool { return carved.MatchString(fmt.Sprint(drop.(map[string]any)["Kinds"])) })
	}
	if was["ID"] == "townsfolk.guard" { // the plugin creatures knew guards by their ID
		was["goods.Person"].(map[string]any)["Still"] = true
	}
	if was["ID"] == "deed.pentagram" { // which unfolds around the cursor
		for _, piece := range was["decorations.Addon"].(map[string]any)["Forms"].([]any)[0].(map[string]any)["Pieces"].([]any) {
			at, _ := piece.(map[string]any)["Offset"].(map[string]any)
			x, _ := at["X"].(float64)
			y, _ := at["Y"].(float64)
			centred := plain(reflect.ValueOf(decorations.Piece{Offset: uo.Point{X: int(x) - 1, Y: int(y) - 1}})).(map[string]any)
			delete(piece.(map[string]any), "Offset")
			maps.Copy(piece.(map[string]any), centred)
		}
	}
}

// gainedSinceTheRelease takes out of a kind what has been added to it, which leaves all that it had.
func gainedSinceTheRelease(was, now map[string]any) {
	for _, added := range []string{
		"Aliases", "Swims", "creatures.Nature", "creatures.Attacks", "goods.variety", "goods.food", "fixtures.lockpick", "vendors.Teacher", "skills.Innate",
		"bards.instrument", "bards.deafness", "goods.Uses",
		"pets.eats", "pets.crook", "produce.blade", "produce.Carves", "produce.Fleece", "crafting.cuts", "crafting.countsAs", "decorations.Dyeable", "Flimsy",
	} {
		if _, had := was[added]; !had {
			delete(now, added)
		}
	}
	delete(now, "scouting.kindling")
	if altar, ok := now["spawners.Altar"].(map[string]any); ok {
		delete(altar, "Sites")
	}
	for _, fields := range []map[string]any{was, now} {
		if loot, ok := fields["creatures.Loot"].([]any); ok { // gems, potions and scrolls are picked from more, and magic items are new
			fields["creatures.Loot"] = slices.DeleteFunc(loot, func(drop any) bool {
				kinds, _ := drop.(map[string]any)["Kinds"].([]any)
				return len(kinds) != 1 || strings.HasPrefix(kinds[0].(string), "#")
			})
			if len(fields["creatures.Loot"].([]any)) == 0 {
				delete(fields, "creatures.Loot")
			}
		}
	}
	if shop, ok := was["vendors.Shop"].(map[string]any); ok { // which has more wares, in another order
		had, has := map[any]any{}, map[any]any{}
		for _, ware := range shop["Wares"].([]any) {
			had[ware.(map[string]any)["Kind"]] = ware
		}
		for _, ware := range now["vendors.Shop"].(map[string]any)["Wares"].([]any) {
			if kind := ware.(map[string]any)["Kind"]; had[kind] != nil {
				has[kind] = ware
				if strings.HasPrefix(kind.(string), "scroll.") { // some fetch less, now that scribes make them
					had[kind].(map[string]any)["Pays"] = min(had[kind].(map[string]any)["Pays"].(float64), ware.(map[string]any)["Pays"].(float64))
				}
			}
		}
		was["vendors.Shop"], now["vendors.Shop"] = had, has
	}
	if addon, ok := was["decorations.Addon"].(map[string]any); ok { // which may face a second way, so that each has a name
		had, has := addon["Forms"].([]any), now["decorations.Addon"].(map[string]any)["Forms"].([]any)
		for i, form := range had {
			form.(map[string]any)["Name"] = has[i].(map[string]any)["Name"]
			form.(map[string]any)["Aliases"] = has[i].(map[string]any)["Aliases"]
			maps.DeleteFunc(form.(map[string]any), func(_ string, v any) bool { return v == nil })
		}
		now["decorations.Addon"].(map[string]any)["Forms"] = has[:len(had)]
	}
}

// sameMeaning takes out the differences that are only of form, such as a default that is written out.
func sameMeaning(fields map[string]any) {
	for _, added := range []string{"Tags", "money.Price", "crafting.recipe", "skills.spread", "creatures.brainName", "goods.outfit", "potions.effect"} {
		delete(fields, added)
	}
	each := func(list any, fix func(map[string]any)) {
		entries, _ := list.([]any)
		for _, e := range entries {
			fix(e.(map[string]any))
		}
	}
	without := func(key string, usual any) func(map[string]any) {
		return func(m map[string]any) {
			if m[key] == usual {
				delete(m, key)
			}
		}
	}
	each(fields["creatures.Loot"], func(drop map[string]any) {
		without("MaxAmount", drop["MinAmount"])(drop)
		without("MinAmount", 1.0)(drop)
	})
	each(fields["Gear"], without("Amount", 1.0))
	if shop, ok := fields["vendors.Shop"].(map[string]any); ok {
		each(shop["Wares"], without("Stock", 20.0))
	}
	without("followers.Slots", 1.0)(fields)
	without("creatures.Loot", nil)(fields)
}

func TestEveryKindRecipeAndKitOfTheReleaseHasItsValues(t *testing.T) {
	var kits []starter.Kit
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "reader", Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func(all []starter.Kit) []starter.Kit { kits = all; return all })
		return nil
	}})
	w := s.World()
	all := describeContent(w, kits)
	data, err := os.ReadFile("testdata/released.jsonl")
	require.NoError(t, err)
	released := map[string]map[string]any{}
	for line := range bytes.Lines(data) {
		require.NoError(t, json.Unmarshal(line, &released))
	}
	require.Len(t, released, 697)
	for name, was := range released {
		now, id := all[name], strings.Fields(name)[1]
		require.NotNil(t, now, name)
		// These three were values in Go, and are names in a record.
		if _, ok := now["creatures.Brain"]; ok {
			now["creatures.Brain"] = now["creatures.brainName"]
		}
		if _, ok := was["magic.scroll"]; ok {
			was["magic.scroll"] = strings.TrimPrefix(id, "scroll.")
		}
		if _, ok := now["vendors.Shop"]; ok {
			shop, _ := world.TraitIn[vendors.Shop](w.MobileKind(id).Traits)
			now["vendors.Shop"] = plain(reflect.ValueOf(vendors.Shop{Wares: shop.Offers(w)}))
		}
		for _, fields := range []map[string]any{was, now} {
			if h, ok := fields["magic.hazard"].(map[string]any); ok {
				h["touch"] = h["touch"] != nil // whose name is the compiler's
			}
			sameMeaning(fields)
		}
		sinceTheRelease(was)
		gainedSinceTheRelease(was, now)
		assert.Equal(t, was, now, name)
	}
}
