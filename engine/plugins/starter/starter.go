// Package starter makes a new character ready to play: it applies the chosen
// profession, holds stats and skills to the era's rules, and hands out equipment.
//
// Professions come from the client's Prof.txt, or else are the classic seven. The
// equipment is in the records of the section "kit", which [EditKits] changes. Its section of the settings is [starter].
package starter

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
)

// Name is the plugin's name, for another's Needs.
const Name = "starter"

type settings struct {
	Gold        int    `help:"The coins in a new character's backpack." min:"0" max:"60000"`
	Professions string `help:"A file in the format of the client's Prof.txt. Empty means that of the client's files, or else the classic professions."`
}

type state struct {
	settings
	professions []clientfiles.Profession
	recorded    bool // they are those of the catalogue
	edits       []func([]Kit) []Kit
	kits        []Kit // as the edits have left the records
}

// Plugin returns the plugin. It needs [goods.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name}, Start: start, Configure: func(s *engine.Setup) error {
		st := &state{settings: settings{Gold: 1000}}
		if err := engine.LoadSettings(s, &st.settings); err != nil {
			return err
		}
		world.Provide(s.World(), st)
		classic.Ship(s, Name)
		catalog.Section[Kit](s, "kit", "Equipment for new characters.")
		catalog.Section[profession](s, "profession", "Professions, for a shard that has no Prof.txt.")
		catalog.Section[standIn](s, "stand_in", "The skills that take the place of those that the shard lacks.")
		world.On(s.World(), func(*catalog.Reloaded) { st.readKits(s.World()) })
		// These go first, so that other plugins find the final choices, and a backpack to put their gifts in.
		world.OnPriority(s.World(), -1, st.train)
		world.OnPriority(s.World(), -1, substitute)
		world.OnPriority(s.World(), -1, st.equip)
		world.On(s.World(), offerCreation)
		world.On(s.World(), handOn)
		world.On(s.World(), tellNews)
		return st.loadProfessions(s)
	}}
}

func start(w *world.World) error {
	listed.State[*state](w, Name).readKits(w)
	return nil
}

// readKits warns of the kinds that edits name and nothing defines.
func (st *state) readKits(w *world.World) {
	var kits []Kit
	recorded := map[string]bool{}
	for _, k := range catalog.Records[Kit](w) {
		if len(st.edits) > 0 { // which may change anything
			k.Professions, k.Skills, k.Races, k.Gear = slices.Clone(k.Professions), slices.Clone(k.Skills), slices.Clone(k.Races), slices.Clone(k.Gear)
			for _, g := range k.Gear {
				recorded[g.Kind] = true
			}
		}
		kits = append(kits, k)
	}
	var named []string
	for _, edit := range st.edits {
		kits = edit(kits)
		for _, k := range kits {
			for _, g := range k.Gear {
				if !recorded[g.Kind] && w.ItemKind(g.Kind) == nil {
					named = append(named, g.Kind)
				}
			}
		}
	}
	if st.kits = kits; len(named) > 0 {
		slices.Sort(named)
		w.Logger().Warn("kinds that no plugin registers are left out", "of", "kits", "kinds", strings.Join(slices.Compact(named), " "))
	}
}

// EditKits changes the table of kits. Call it from the Configure of a plugin that needs this one.
// The function gets the records of the section "kit" when the shard starts, and after each reload.
func EditKits(s *engine.Setup, edit func([]Kit) []Kit) {
	st := listed.State[*state](s.World(), Name)
	st.edits = append(st.edits, edit)
}
