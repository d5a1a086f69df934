package guilds_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type player = *shardtest.Player

// In a town, Anna leads the Knights, who have Bruno as a member. Cleo leads the Orcs, and Dirk has no guild.
type town struct {
	*shardtest.Shard
	t                       testing.TB
	anna, bruno, cleo, dirk player
	knights, orcs           *guilds.Guild
}

const safeFacets = "combat.lawless_facets=[]" // so that Felucca has the law of Trammel

func newTown(t *testing.T, settings ...string) *town {
	t.Parallel()
	return build(t, settings...)
}

func build(tb testing.TB, settings ...string) *town {
	s := &town{Shard: shardtest.Options{Set: settings}.New(tb, standard.Plugin()), t: tb}
	s.logIn()
	s.knights, s.orcs = s.found(s.anna.Mobile, "Knights", "K"), s.found(s.cleo.Mobile, "Orcs", "ORC")
	require.NoError(tb, s.knights.Add(s.bruno.Mobile, guilds.Member))
	s.forget()
	return s
}

func (s *town) logIn() {
	s.anna, s.bruno, s.cleo, s.dirk = s.Join("Anna"), s.Join("Bruno"), s.Join("Cleo"), s.Join("Dirk")
}

func (s *town) crash() {
	s.Crash()
	s.Start()
	s.logIn()
	s.knights, s.orcs = guilds.Named(s.World(), "K"), guilds.Named(s.World(), "ORC")
}

func (s *town) forget() {
	for _, p := range []player{s.anna, s.bruno, s.cleo, s.dirk} {
		p.Journal()
	}
}

func (s *town) found(m *world.Mobile, name, abbreviation string) *guilds.Guild {
	g, err := guilds.Found(m, name, abbreviation)
	require.NoError(s.t, err)
	return g
}

// sleeper returns a character that is logged out.
func (s *town) sleeper(i int) *world.Mobile {
	p := s.Join(fmt.Sprintf("Mummmmmmmmmmm%c%c%c", 'a'+i/676, 'a'+i/26%26, 'a'+i%26))
	p.Teleport(p.Near(100+i%50*20, i/50*20))
	p.Quit()
	return p.Mobile
}

// open presses the paperdoll's button, and then some others.
func open(p player, labels ...string) {
	p.Send(&packet.GuildButton{})
	for _, label := range labels {
		p.Press(label)
	}
}

func invite(by, p player) {
	open(by, "Invite")
	by.Target(p.Mobile)
}

func colour(viewer player, m *world.Mobile) (n uo.Notoriety) {
	viewer.See(func(p *client.Picture) {
		seen, _ := p.Mobile(m.Serial())
		n = seen.Notoriety
	})
	return n
}

func strike(by, victim player) error {
	return combat.Hurt(combat.Wound{By: by.Mobile, Victim: victim.Mobile, Amount: 1})
}
