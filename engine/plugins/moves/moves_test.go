package moves_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/moves"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A bout is Anna, with bare hands, before a post that never strikes back.
type bout struct {
	*shardtest.Shard
	anna     *shardtest.Player
	me, post *world.Mobile
	swings   int
	damage   []float64 // of each hit, as the moves have left it
	rolled   []float64 // and as it was before
}

func start(t *testing.T, known ...uo.Skill) *bout {
	t.Parallel()
	b := new(bout)
	b.Shard = shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "ring", After: []string{moves.Name}, Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "post", Name: "a post", Body: 0x190, Int: 80, Dex: 1000, Notoriety: uo.Attackable, Traits: []world.Trait{combat.Fighter{Hits: 60000}}})
		world.OnPriority(s.World(), -1, func(e *combat.Swing) {
			if b.swings++; e.Hit {
				b.rolled = append(b.rolled, e.Damage)
			}
		})
		world.On(s.World(), func(e *combat.Swing) {
			if e.Hit {
				b.damage = append(b.damage, e.Damage)
			}
		})
		world.On(s.World(), func(e *combat.Harm) {
			if e.Victim == b.me {
				e.Deny("")
			}
		})
		return nil
	}})
	b.anna = b.Join("Anna")
	b.me, b.post = b.anna.Mobile, b.NewMobile("post", b.anna.Near(1, 0))
	b.me.SetStat(uo.Str, 100)
	b.me.SetStat(uo.Dex, 100)
	for it := range b.me.Equipment() {
		if layer := it.Kind().Layer; layer == uo.LayerOneHand || layer == uo.LayerTwoHands {
			it.Delete()
		}
	}
	for s := range uo.Skill(uo.SkillCount) {
		b.me.SetSkill(s, 0)
		b.me.SetSkillLock(s, uo.Locked)
	}
	for _, s := range known {
		b.me.SetSkill(s, 1000)
	}
	return b
}

// swing has Anna swing once, fully rested.
func (b *bout) swing() {
	b.me.SetVital(uo.Stamina, 100)
	b.anna.Send(&packet.Attack{Target: b.post.Serial()})
	for was := b.swings; b.swings == was; {
		b.Advance(100 * time.Millisecond)
	}
	combat.Disengage(b.me)
}

func TestAStunFreezesForFourSecondsHalfOfTheTime(t *testing.T) {
	b := start(t, uo.Wrestling, uo.Anatomy)
	const stuns = 100
	for range stuns {
		b.anna.Send(&packet.Stun{})
		for !b.post.Frozen() {
			b.swing()
			require.InDelta(t, 85, b.me.Vital(uo.Stamina), 1)
		}
		b.Advance(3800 * time.Millisecond)
		require.True(t, b.post.Frozen())
		b.Advance(200 * time.Millisecond)
		require.False(t, b.post.Frozen())
		b.Advance(6 * time.Second)
	}
	require.InDelta(t, 0.5, stuns/float64(b.swings), 0.1)
}

func TestAMoveRestsForTenSeconds(t *testing.T) {
	b := start(t, uo.Wrestling, uo.Anatomy)
	b.anna.Send(&packet.Stun{})
	for !b.post.Frozen() {
		b.swing()
	}
	require.NotEmpty(t, shardtest.Received[*packet.ClearWeaponAbility](b.anna))
	b.anna.Send(&packet.Stun{})
	b.swing()
	require.Equal(t, 100, b.me.Vital(uo.Stamina), "it was not tried")
}

// ClassicUO#1702: that client sends the two old packets only to a shard from before Age of Shadows.
func TestADisarmWorksByEitherPacketAndWithAFullBackpack(t *testing.T) {
	b := start(t, uo.Wrestling, uo.ArmsLore)
	pack := goods.Wear(b.post, goods.BackpackKind)
	for range pack.Kind().Container.MaxItems {
		b.NewItem("weapon.dagger", 1, world.Inside(pack))
	}
	for _, p := range []packet.Packet{&packet.Disarm{}, &packet.SetWeaponAbility{Ability: 5}} {
		katana := goods.Wear(b.post, "weapon.katana")
		b.anna.Send(p)
		for tries := 0; !katana.Within(pack); tries++ {
			require.Less(t, tries, 30)
			b.swing()
		}
		b.Advance(10 * time.Second)
	}
	b.anna.Send(&packet.Disarm{})
	b.swing()
	require.Contains(t, b.anna.Journal(), "You cannot disarm your opponent.")
}

func TestAMoveIsRefusedWithItsReason(t *testing.T) {
	b := start(t, uo.Wrestling)
	b.me.SetSkill(uo.Anatomy, 799)
	answer := func() string { b.anna.Journal(); b.anna.Send(&packet.Stun{}); return b.anna.Journal() }
	require.Equal(t, "You are not skilled enough for that move.", answer())
	b.me.SetSkill(uo.Anatomy, 800)
	require.Equal(t, "You get ready to stun your opponent.", answer())
	require.Equal(t, "You decide not to try your move.", answer())
	goods.Wear(b.me, "shield.buckler")
	require.Equal(t, "You cannot make that move with what you are holding.", answer())
}

func TestTwoHandedWeaponsHaveTheirMoveInAQuarterOfHits(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		weapon, line string
		share        float64
		check        func(*bout) bool
	}{
		{"weapon.war_hammer", "crushing", 0.25, func(b *bout) bool { return b.damage[len(b.damage)-1] == 1.5*b.rolled[len(b.rolled)-1] }},
		{"weapon.double_axe", "concussion", 0.25, func(b *bout) bool { return b.post.Stat(uo.Int) == 40 }},
		{"weapon.spear", "paralyzing", 0.25, func(b *bout) bool { return b.post.Frozen() }},
		{"weapon.mace", "blow", 0, nil},
		{"weapon.kryss", "blow", 0, nil},
	} {
		t.Run(c.weapon, func(t *testing.T) {
			b, made := start(t, uo.Anatomy, uo.MaceFighting, uo.Swordsmanship, uo.Fencing), 0.0
			goods.Wear(b.me, c.weapon)
			for len(b.damage) < 300 {
				b.swing()
				if strings.Contains(b.anna.Journal(), c.line) {
					made++
					require.True(t, c.check(b))
				}
			}
			require.InDelta(t, c.share, made/300, 0.07)
		})
	}
}

func TestAMaceTiresAndAnAxeSuitsALumberjack(t *testing.T) {
	b := start(t, uo.MaceFighting, uo.Swordsmanship, uo.Lumberjacking)
	hit := func(weapon string) {
		defer goods.Wear(b.me, weapon).Delete()
		b.post.SetVital(uo.Stamina, 1000)
		for was := len(b.damage); len(b.damage) == was; {
			b.swing()
		}
	}
	hit("weapon.mace")
	require.InDelta(t, 996, b.post.Vital(uo.Stamina), 1)
	hit("weapon.hatchet")
	require.InDelta(t, 1.2, b.damage[1]/b.rolled[1], 1e-9)
}

func TestTheLastWeaponIsTakenUpAgain(t *testing.T) {
	b := start(t)
	b.anna.Send(&packet.EquipLastWeapon{})
	require.Contains(t, b.anna.Journal(), "Your last weapon is not in your backpack.")

	halberd := goods.Wear(b.me, "weapon.halberd")
	b.anna.Drop(halberd, b.me.Backpack())
	katana, shield := goods.Wear(b.me, "weapon.katana"), goods.Wear(b.me, "shield.buckler")
	b.anna.Send(&packet.EquipLastWeapon{})
	require.Equal(t, halberd, combat.WeaponOf(b.me).Item)
	require.True(t, shield.Within(b.me.Backpack()))
	b.anna.Send(&packet.EquipLastWeapon{})
	require.Equal(t, katana, combat.WeaponOf(b.me).Item)

	b.me.SetStat(uo.Str, 20)
	b.anna.Send(&packet.EquipLastWeapon{})
	require.Contains(t, b.anna.Journal(), "You are not strong enough")
	require.True(t, halberd.Within(b.me.Backpack()))
	require.Nil(t, b.me.Held())
}

func TestAMoveForNoWeaponIsWarnedOf(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"content/a.toml": {Data: []byte("[move.chop]\nweapons = \"ax\"\ndamage = 5\n")}}))
	var out bytes.Buffer
	program := cli.Program{Plugins: []engine.Plugin{standard.Plugin()}, Stdout: &out, Stderr: &out}
	require.Zero(t, program.Run(t.Context(), "--dir", dir, "content", "check"))
	require.Contains(t, out.String(), `chop: no weapon has the tag "ax"`)
}
