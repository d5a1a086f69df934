// Package scouting has the skills Detecting Hidden, Tracking and Camping, with campfires and bedrolls.
//
// Only a player who follows a trail has a timer, and a campfire while it lasts. The rules are the Renaissance era's.
package scouting

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "scouting"

// Plugin returns the plugin. It needs [goods.Plugin] and [skills.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name, skills.Name}, Dispensable: true, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	classic.Ship(s, Name)
	catalog.ItemKey[kindling](s, "kindles", "The kind of campfire that is lit with it.")
	catalog.ItemKey[campfire](s, "campfire", "Makes it a fire that burns down, and by which a camp becomes secure.")
	catalog.ItemKey[bedroll](s, "bedroll", "Makes it a bedroll, with which a player logs out at once in a secure camp.")
	skills.HandleDefault(s, uo.DetectingHidden, detect)
	skills.HandleDefault(s, uo.Tracking, track)
	skills.Hint(s, uo.Camping, "Use kindling to light a campfire.")
	arrowClick := packet.ID{Code: 0xBF, Sub: 0x07}
	engine.HandlePacket(s, arrowClick, func(c *world.Client, p *packet.QuestArrowClick) {
		if p.RightButton {
			leaveTrail(c.Mobile())
		}
	})
	world.On(s.World(), func(e *world.Disconnected) { leaveTrail(e.Mobile) })
	world.On(s.World(), sleep)
	return nil
}
