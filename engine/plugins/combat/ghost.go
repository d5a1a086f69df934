package combat

import (
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const shroud, robe = "combat.death_shroud", "combat.death_robe"

func (st *state) haunt(m *world.Mobile) {

	st.paceHits(m)
	for v := uo.Hits; v <= uo.Stamina; v++ {
		m.SetVital(v, 0)
	}
	if m.Account() != nil {
		if worn := m.Worn(uo.LayerRobe); worn != nil {
			_ = worn.MoveTo(world.CarriedBy(m).Overfill())
		}
		_, _ = st.world.NewItem(shroud, 1, world.WornBy(m)) // a ghost can do without
	}
	manifest(m)
	_ = m.Teleport(m.Map(), m.Position()) // onlookers have dropped it with its fall, and staff must be shown it anew
	m.Tell("You are dead.")
}

// manifest lets the living see a ghost only while it is in war mode. A pet's is always seen.
func manifest(m *world.Mobile) {
	if m.Dead() && m.Account() != nil && m.Access() == world.AccessPlayer {
		m.SetHidden(!m.WarMode())
	}
}

// garble makes a ghost's words a wail, but for those that it writes to its guild.
func garble(e *world.Speak) {
	if !e.By.Dead() || e.By.Access() >= world.AccessGameMaster || e.Range < 0 {
		return
	}
	e.Keywords, e.Text = nil, strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return r
		}
		return [...]rune{'o', 'O'}[e.By.World().Rand().IntN(2)]
	}, e.Text)
}

// Revive comes before a ghost returns to life. It goes to the ghost.
type Revive struct {
	world.Veto
	Mobile *world.Mobile
}

// ReviveHook is a part that answers [Revive].
type ReviveHook interface{ OnRevive(*Revive) }

// Resurrect brings a ghost back to life, with ten hit points and, for a player, a robe. It fails with a [*world.DeniedError].
func Resurrect(m *world.Mobile) error {
	if !m.Dead() {
		return world.Denied("Only the dead can be resurrected.")
	}
	if err := world.EmitTo(m, Revive{Mobile: m}, ReviveHook.OnRevive).Err(); err != nil || !m.Dead() {
		return err
	}
	m.Revive()
	m.SetHidden(m.Hidden() && m.Access() > world.AccessPlayer)
	m.SetVital(uo.Hits, 10)
	m.SetVital(uo.Stamina, m.MaxVital(uo.Stamina))
	m.SetVital(uo.Mana, 0)
	stateOf(m.World()).paceHits(m)
	if worn := m.Worn(uo.LayerRobe); worn != nil && worn.Is(shroud) {
		worn.Delete()
	}
	if m.Account() != nil {
		_, _ = m.World().NewItem(robe, 1, world.WornBy(m)) // unless it wears another
	} else {
		m.Broadcast(&packet.PetState{Serial: m.Serial()})
	}
	m.PlaySound(0x214)
	m.ShowEffect(world.Effect{Graphic: 0x376A})
	return nil
}

// OfferResurrection asks a ghost whether it will return to life, or a dead pet's master whether it shall.
// Both must still be within some tiles of the giver at the answer.
func OfferResurrection(ghost *world.Mobile, giver world.Object, tiles int) {
	asked, question := law.Responsible(ghost), words.Subject(giver)+" can bring you back to life. Will you return?"
	if asked != ghost {
		question = "Shall " + ghost.ShownName() + " be brought back to life?"
	}
	waits := func() bool {
		return ghost.Dead() && ghost.InWorld() && ghost.Map() == giver.Map() && ghost.Position().Distance(giver.Position()) <= tiles
	}
	asked.Client().ShowGump(gump.Confirm("Resurrection", question, func(yes bool) {
		if yes {
			asked.Explain(Resurrect(ghost))
		}
	}), world.Tie{To: giver, Range: tiles, While: waits})
}
