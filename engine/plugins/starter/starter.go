// Package starter makes a new character ready to play: it applies the chosen
// profession, holds stats and skills to the era's rules, and hands out equipment.
//
// Professions come from the client's Prof.txt, or else are the classic seven. The
// equipment is a table of kits, which [EditKits] changes. Its section of the settings is [starter].
package starter

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/missing"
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
	kits        []Kit
}

// Plugin returns the plugin. It needs [goods.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name}, Start: checkKits, Configure: func(s *engine.Setup) error {
		st := &state{settings: settings{Gold: 1000}, kits: stockKits()}
		if err := engine.LoadSettings(s, &st.settings); err != nil {
			return err
		}
		world.Provide(s.World(), st)
		// These go first, so that other plugins find the final choices, and a backpack to put their gifts in.
		world.OnPriority(s.World(), -1, st.train)
		world.OnPriority(s.World(), -1, st.equip)
		return st.loadProfessions(s)
	}}
}

func checkKits(w *world.World) error {
	var named []string
	st, _ := world.Service[*state](w)
	for _, k := range st.kits {
		for _, g := range k.Gear {
			named = append(named, g.Kind)
		}
	}
	missing.Warn(w, "kits", named)
	return nil
}

// EditKits changes the table of kits. Call it from the Configure of a plugin that needs this one.
func EditKits(s *engine.Setup, edit func([]Kit) []Kit) {
	st := listed.State[*state](s.World(), Name)
	st.kits = edit(st.kits)
}
