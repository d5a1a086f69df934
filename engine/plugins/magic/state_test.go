package magic

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func bare(t *testing.T, set ...string) (*shardtest.Shard, *state) {
	s := shardtest.Options{Set: set}.New(t, goods.Plugin(), arms.Plugin(), followers.Plugin(), skills.Plugin(), combat.Plugin(), Plugin())
	return s, stateOf(s.World())
}

func adept(s *shardtest.Shard, name string) *shardtest.Player {
	p := s.Join(name)
	p.Mobile.SetSkill(uo.Magery, 1100)
	p.Mobile.SetStat(uo.Int, 500)
	p.Mobile.SetVital(uo.Mana, 500)
	return p
}

func TestNothingIsKeptOfACasterWhoDiesQuitsOrIsDeleted(t *testing.T) {
	t.Parallel()
	s, st := bare(t)
	timers := s.World().Counts().Timers
	for i, leave := range []func(*shardtest.Player){
		func(p *shardtest.Player) { combat.Kill(p.Mobile) }, (*shardtest.Player).Quit, func(p *shardtest.Player) { p.Mobile.Delete() },
	} {
		for j, wait := range []time.Duration{0, time.Second} { // in the incantation, and with the cursor
			p := adept(s, "Mage"+string(rune('a'+2*i+j)))
			stone := s.NewItem("magic.rune", 1, p.Near(3, 0))
			for k, id := range []string{"bless", "poison_field", "earth_elemental"} {
				require.NoError(t, Cast(p.Mobile, id, []world.Object{p.Mobile, stone, nil}[k]))
				s.Advance(3100 * time.Millisecond)
			}
			require.NoError(t, Cast(p.Mobile, "fireball", nil))
			s.Advance(wait)
			require.NotNil(t, castingOf(p.Mobile))
			leave(p)
			s.Advance(time.Second)
			require.True(t, p.Mobile.Deleted() || castingOf(p.Mobile) == nil)
			if p.Connected() {
				p.Quit()
			}
		}
	}
	s.Advance(2 * time.Hour)
	require.Empty(t, st.fields)
	require.Equal(t, timers, s.World().Counts().Timers, s.World().Timers())
}

func TestWithoutTheFreezeAStepRuinsTheSpell(t *testing.T) {
	t.Parallel()
	s, _ := bare(t, "magic.freeze=false")
	anna := adept(s, "Anna")
	require.NoError(t, Cast(anna.Mobile, "flamestrike", nil))
	require.False(t, halted(anna))
	require.Equal(t, 1, anna.Walk(uo.East, 1))
	require.Contains(t, anna.Journal(), "the spell is ruined")
}

func halted(p *shardtest.Player) (frozen bool) {
	p.See(func(p *client.Picture) { frozen = p.Self().Flags&packet.MobileFrozen != 0 })
	return frozen
}

func TestAClientIsHaltedForJustTheIncantation(t *testing.T) {
	t.Parallel()
	s, _ := bare(t)
	anna := adept(s, "Anna")
	for name, end := range map[string]func(){
		"the cursor": func() { s.Advance(2100 * time.Millisecond); require.True(t, anna.Targeting()) },
		"a wound":    func() { require.NoError(t, combat.Hurt(combat.Wound{Victim: anna.Mobile, Amount: 1})) },
		"a teleport": func() { anna.Teleport(anna.Near(2, 0)) },
	} {
		s.Advance(time.Minute)
		require.NoError(t, Cast(anna.Mobile, "flamestrike", nil))
		require.True(t, halted(anna), name)
		for _, redraw := range []packet.Packet{&packet.WarMode{On: !anna.Mobile.WarMode()}, &packet.Resync{}} {
			anna.Send(redraw)
			require.True(t, halted(anna), "after %T", redraw)
		}
		end()
		require.False(t, halted(anna), name)
	}

	s.Advance(time.Minute)
	require.NoError(t, Cast(anna.Mobile, "flamestrike", nil))
	anna.Mobile.SetFrozen(true)
	s.Advance(3 * time.Second)
	require.True(t, halted(anna), "paralysis outlasts the incantation")
}

func TestABeastCastsWithTheOneActionThatAllBodiesShare(t *testing.T) {
	t.Parallel()
	s, _ := bare(t)
	anna := adept(s, "Anna")
	anna.Mobile.SetBody(0x74) // a nightmare, whose action 12 is a death
	require.NoError(t, Cast(anna.Mobile, "flamestrike", nil))
	shown := shardtest.Received[*packet.Animate](anna)
	require.Len(t, shown, 1)
	require.EqualValues(t, 5, shown[0].Action)
}

func TestAStepAllocatesNothing(t *testing.T) {
	s, st := bare(t)
	anna := adept(s, "Anna")
	s.NewItem("magic.fire_field", 1, anna.Near(3, 0))
	walk, moved := &world.Walk{By: anna.Mobile, To: anna.Near(1, 0).Point()}, &world.Moved{Mobile: anna.Mobile}
	require.Zero(t, testing.AllocsPerRun(100, func() {
		st.guardStep(walk)
		st.noteMove(moved)
	}))
}

func TestEachStockSpellHasItsPageAndItsCircle(t *testing.T) {
	t.Parallel()
	_, st := bare(t)
	require.Len(t, st.spells, pages)
	for i, page := range blankPages() {
		require.Equal(t, page.Circle, st.spells[i].Circle, page.ID)
		require.Equal(t, page.Number, st.spells[i].Number, page.ID)
	}
}
