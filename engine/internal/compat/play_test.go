package compat

import (
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A sequel is a shard that has booted from a save of the scene. It shows that the stored values still
// mean what they did. It runs on every save, so it may ask only for what the oldest one has.
type sequel struct {
	scene
	shard *engine.Shard
}

func playOn(t *testing.T, save string) {
	s, runs := &sequel{}, 0
	s.scene = scene{shardtest.Options{Save: save, Start: madeAt.Add(time.Hour), Set: sceneSettings}.New(t, append(stock(), grab(&s.shard), almanac(&runs))...), t}
	require.NotRegexp(t, "level=(WARN|ERROR)", s.Log())
	s.accounts()
	s.people()
	s.things()
	s.worldTimers()

	// The calendar goes on while the shard is down.
	assert.Zero(t, runs)
	s.Stop()
	s.Advance(96 * time.Hour)
	s.Start()
	s.Advance(time.Second)
	assert.Equal(t, 1, runs)
	assert.NoError(t, s.logIn("Ivo", "secret"), "his ban has ended, and his password is another server's")
	assert.Equal(t, 1, goods.Count(s.character("Rolf").Backpack(), raffle.WritKind))
	require.NotContains(t, s.Log(), "level=ERROR")
}

func (s *sequel) character(name string) *world.Mobile {
	found := s.World().CharactersNamed(name, func(*world.Mobile) bool { return true })
	require.Len(s.t, found, 1, name)
	return found[0]
}

func (s *sequel) logIn(account, password string) (err error) {
	whileRunning(s.Shard, func() {
		_, err = s.shard.Authenticate(s.t.Context(), engine.Credentials{Account: account, Password: password, From: netip.MustParseAddr("127.0.0.1")})
	})
	return err
}

func (s *sequel) accounts() {
	t := s.t
	assert.NoError(t, s.logIn(ownerAccount, ownerPassword))
	assert.ErrorIs(t, s.logIn(ownerAccount, "secret"), engine.ErrLoginRefused)
	assert.Equal(t, world.AccessOwner, s.World().Account(ownerAccount).Access())
	assert.ErrorIs(t, s.logIn("Anna", "secret"), engine.ErrLoginRefused, "the shard is locked down")
	s.Command("lockdown player")
	assert.NoError(t, s.logIn("Anna", "secret"))
	assert.ErrorIs(t, s.logIn("Ivo", "secret"), engine.ErrLoginRefused, "he is banned")
	assert.Regexp(t, `192\.0\.2\.0.*flooding`, s.Command("firewall"))
	backups, _ := world.Service[*engine.Backups](s.World())
	every, warning := backups.Schedule()
	assert.Equal(t, []time.Duration{12 * time.Hour, 30 * time.Second}, []time.Duration{every, warning})
}

func (s *sequel) people() {
	t, anna, elwin, tamer := s.t, s.character("Anna"), s.character("Elwin"), s.character("Tamer")
	assert.Same(t, anna, s.World().Account("Anna").Character(1))
	assert.GreaterOrEqual(t, money.FundsOf(anna).Total(), int64(5_000_000_234))
	assert.Equal(t, []any{uo.Elf, uo.West, uo.LockDown, 654}, []any{elwin.Race(), elwin.Direction(), elwin.StatLock(uo.Dex), elwin.Skill(uo.Hiding).Value})
	assert.Equal(t, 900, champions.Points(elwin, champions.VerminHorde))
	assert.Equal(t, murders.Counts{Short: 6, Long: 7}, murders.Of(s.character("Kurt")))
	assert.True(t, s.character("Vera").Dead())
	assert.Equal(t, combat.PoisonRegular, combat.PoisonOf(s.character("Tina")))
	assert.Equal(t, 7, goods.Count(s.character("Tom").Backpack(), "gem.diamond"), "he was offering them in a trade")
	assert.Len(t, followers.Of(tamer), 4)
	assert.True(t, mounts.Of(tamer).(*world.Mobile).Is("animal.horse"))
}

func (s *sequel) things() {
	t, felucca := s.t, s.World().Map("Felucca")
	house := houses.At(felucca, uo.Point{X: 1000, Y: 1000, Z: 7})
	require.NotNil(t, house)
	assert.Equal(t, houses.Owner, houses.RankOf(house, s.character("Anna")))
	assert.Equal(t, houses.Friend, houses.RankOf(house, s.character("Bruno")))
	assert.Equal(t, ballot.Tally{Ayes: 1, Nays: 1}, ballot.TallyOf(s.first(ballot.BoxKind)))

	mace := s.first("weapon.war_mace")
	assert.Equal(t, []any{"Grond", uo.Hue(0x489), 20, goods.Blessed}, []any{mace.Name(), mace.Hue(), arms.Bonus(mace), goods.LootTypeOf(mace)})
	assert.EqualValues(t, 77_000, money.Worth(s.first(money.CheckKind)))
	to, _ := travel.DestinationOf(s.first("magic.rune"))
	assert.Equal(t, travel.Spot{Map: felucca, At: uo.Point{X: 1800, Y: 1800}}, to)

	anna := s.joinAt("Anna", 720, 720, 0)
	assert.Equal(t, "Oldtown", anna.Mobile.Region().String())
	assert.True(t, guards.IsGuarded(anna.Mobile))
	anna.Teleport(s.at(803, 800, 0))
	anna.Walk(uo.East, 1)
	assert.Equal(t, world.Ground(s.World().Map("Trammel"), uo.Point{X: 810, Y: 800}), anna.Mobile.Feet())
}

// worldTimers lets those run that stood still while the shard was down.
func (s *sequel) worldTimers() {
	mage, otto, field := s.character("Mage"), s.character("Otto"), s.first("magic.fire_field")
	potion, corpse := s.first("potion.lit_explosion"), s.first(combat.CorpseKind)
	var flock *world.Item
	for it := range s.World().Map("Felucca").Items(uo.Point{X: 1400, Y: 1400}, 0) {
		if it.Is(spawners.SpawnerKind) {
			flock = it
		}
	}
	waiting := func() []bool {
		return []bool{
			mage.Stat(uo.Str) == mage.BaseStat(uo.Str)+10, effects.Has(mage, "magic.night_sight"), len(followers.Of(mage)) == 1, combat.IsCriminal(otto),
			!field.Deleted(), !potion.Deleted(), !corpse.Deleted(), len(spawners.SpawnOf(flock)) < 4,
		}
	}
	assert.NotContains(s.t, waiting(), false)
	s.Advance(30 * time.Minute)
	assert.NotContains(s.t, waiting(), true)
}
