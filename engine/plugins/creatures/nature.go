package creatures

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Nature is the trait that says whose side a kind of creature is on.
type Nature struct {
	Fame    int      `min:"0" max:"32000" help:"How great a deed it is to kill it."`
	Karma   int      `min:"-32000" max:"32000" help:"Below zero for an evil creature."`
	Temper  Temper   `help:"Whom it attacks unprovoked, if its brain picks foes."`
	Team    int      `min:"0" help:"Wild creatures of different teams fight."`
	Enemies []string `help:"The tags of the wild creatures that it attacks."`
	Pack    string   `help:"One master's creatures of a pack hit harder when they attack together."`
}

// Check implements [world.Trait].
func (n Nature) Check() error {
	if n.Temper > Good {
		return errors.New("its Temper is unknown")
	}
	return nil
}

// A Temper says whom a creature attacks, besides its Enemies and other teams.
type Temper uint8

// The tempers.
const (
	Fierce   Temper = iota // players and their followers
	Peaceful               // no one
	Good                   // murderers, and wild creatures whose karma is below zero
)

// String returns "fierce", "peaceful" or "good".
func (t Temper) String() string {
	if t > Good {
		return fmt.Sprint(uint8(t))
	}
	return [...]string{"fierce", "peaceful", "good"}[t]
}

// A member is on a creature whose team is not its kind's.
//
//uokit:saved creatures.member v1
type member struct {
	world.MobilePart
	team int `save:"access=gm"`
}

// SetTeam puts one creature in a team, in place of its kind's. It fails as [world.Attach] does.
func SetTeam(m *world.Mobile, team int) error {
	p, err := world.EnsurePart[*member](m)
	if err == nil {
		p.setTeam(team)
	}
	return err
}

func natureOf(m *world.Mobile) Nature {
	n, _ := world.TraitOf[Nature](m)
	if p := world.PartOf[*member](m); p != nil {
		n.Team = p.team
	}
	return n
}

func hostile(m, other *world.Mobile) bool {
	own := natureOf(m)
	if player := law.Responsible(other); player.Account() != nil {
		return own.Temper == Fierce || own.Temper == Good && law.Between(m, player).Notoriety == uo.Murderer
	}
	theirs := natureOf(other)
	return own.Team != theirs.Team || own.Temper == Good && theirs.Karma < 0 || slices.ContainsFunc(own.Enemies, other.Kind().HasTag)
}

// huntInPack adds a quarter to a follower's blow for each of its pack that is at the same victim, up to double.
func huntInPack(e *combat.Harm) {
	if e.Cause != combat.ByMelee || e.By == nil || e.Amount == 0 {
		return
	}
	master, pack := followers.Master(e.By), natureOf(e.By).Pack
	if master == nil || pack == "" {
		return
	}
	mates := 0
	for m := range e.Victim.Map().Mobiles(e.Victim.Position(), 1) {
		if m != e.By && followers.Master(m) == master && combat.Opponent(m) == e.Victim && natureOf(m).Pack == pack {
			mates++
		}
	}
	e.Amount += e.Amount * min(mates, 4) / 4
}
