package mounts

import (
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// steeds have the middle of each classic range as their stats.
func steeds() (kinds []world.MobileKind) {
	for _, s := range []struct {
		id, name       string
		body           uo.Body
		hue            uo.Hue
		steed          Steed
		str, dex, wits int
		slots          followers.Slots
	}{
		{"horse", "a horse", 0xE2, 0, Steed{0x3EA0, 3840}, 60, 65, 8, 1},
		{"llama", "a ridable llama", 0xDC, 0, Steed{0x3EA6, 2560}, 35, 65, 23, 1},
		{"desert_ostard", "a desert ostard", 0xD2, 0, Steed{0x3EA3, 3840}, 132, 65, 8, 1},
		{"forest_ostard", "a forest ostard", 0xDB, 0, Steed{0x3EA5, 3840}, 132, 65, 8, 1},
		{"frenzied_ostard", "a frenzied ostard", 0xDA, 0, Steed{0x3EA4, 5120}, 132, 105, 8, 1},
		{"ridgeback", "a ridgeback", 0xBB, 0, Steed{0x3EBA, 4480}, 79, 65, 23, 1},
		{"swamp_dragon", "a swamp dragon", 0x31A, 0x851, Steed{0x3EBD, 4480}, 250, 75, 80, 1},
		{"beetle", "a giant beetle", 0x317, 0, Steed{0x3EBC, 4480}, 300, 100, 500, 3},
		{"unicorn", "a unicorn", 0x7A, 0, Steed{0x3EB4, 4480}, 310, 105, 205, 2},
		{"kirin", "a ki-rin", 0x84, 0, Steed{0x3EAD, 4480}, 310, 95, 205, 2},
		{"hiryu", "a hiryu", 0xF3, 0, Steed{0x3E94, 4480}, 1305, 220, 313, 4},
		{"hell_steed", "a hellsteed", 0x319, 0, Steed{0x3EBB, 5120}, 205, 105, 108, 1},
		{"nightmare", "a nightmare", 0x74, 0, Steed{0x3EA7, 6400}, 510, 95, 105, 2},
		{"war_horse", "a war horse", 0x76, 0, Steed{0x3EB2, 6400}, 400, 125, 53, 1},
	} {
		kinds = append(kinds, world.MobileKind{
			ID: "animal." + s.id, Name: s.name, Body: s.body, Hue: s.hue, Notoriety: uo.Attackable,
			Str: s.str, Dex: s.dex, Int: s.wits, Traits: []world.Trait{s.steed, s.slots},
		})
	}
	return kinds
}

func statuettes() (kinds []world.ItemKind) {
	for _, s := range []struct {
		id, name       string
		graphic, mount uo.Graphic
	}{
		{"horse", "horse", 0x20DD, 0x3EAA},
		{"llama", "llama", 0x20F6, 0x3EAB},
		{"ostard", "ostard", 0x2135, 0x3EAC},
		{"ridgeback", "ridgeback", 0x2615, 0x3E9A},
		{"unicorn", "unicorn", 0x25CE, 0x3E9B},
		{"beetle", "beetle", 0x260F, 0x3E97},
		{"kirin", "ki-rin", 0x25A0, 0x3E9C},
		{"swamp_dragon", "swamp dragon", 0x2619, 0x3E98},
	} {
		kinds = append(kinds, world.ItemKind{
			ID: "statuette.ethereal_" + s.id, Name: "ethereal " + s.name + " statuette", Graphic: s.graphic, Weight: 1,
			Traits: []world.Trait{Steed{s.mount, 3840}, goods.Blessed},
		})
	}
	return kinds
}
