// Package standard bundles the stock plugins.
//
// To leave one out, use [engine.Plugin.Without]. To replace one, list a plugin
// of the same name beside the bundle.
package standard

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/chests"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/healing"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/party"
	"github.com/uokit/uokit/engine/plugins/pastimes"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/plugins/stamina"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/plugins/trade"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/plugins/vendors"
)

// Plugin returns a plugin that includes every stock one.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "standard", Includes: []engine.Plugin{
		act.Plugin(),
		arms.Plugin(),
		ballot.Plugin(),
		champions.Plugin(),
		chests.Plugin(),
		combat.Plugin(),
		crafting.Plugin(),
		creatures.Plugin(),
		daylight.Plugin(),
		decorations.Plugin(),
		effects.Plugin(),
		fixtures.Plugin(),
		followers.Plugin(),
		goods.Plugin(),
		guards.Plugin(),
		harvest.Plugin(),
		healing.Plugin(),
		houses.Plugin(),
		importer.Plugin(),
		law.Plugin(),
		magic.Plugin(),
		money.Plugin(),
		mounts.Plugin(),
		murders.Plugin(),
		party.Plugin(),
		pastimes.Plugin(),
		pets.Plugin(),
		potions.Plugin(),
		raffle.Plugin(),
		regions.Plugin(),
		skills.Plugin(),
		social.Plugin(),
		spawners.Plugin(),
		staff.Plugin(),
		stamina.Plugin(),
		starter.Plugin(),
		trade.Plugin(),
		traps.Plugin(),
		vendors.Plugin(),
	}}
}
