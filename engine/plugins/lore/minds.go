package lore

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// manaReader is the Evaluating Intelligence from which one sees another's mana.
const manaReader = 76

// evaluate is Evaluating Intelligence. It errs by up to 20 points for a novice, and not at all for a grandmaster.
func evaluate(m *world.Mobile, t world.Target) {
	switch other := t.Mobile(); {
	case other == nil:
		m.Tell("It looks smarter than a rock, but dumber than a piece of wood.")
	case other == m:
		m.Tell("Hmm, that person looks really silly.")
	case !skills.Check(m, uo.EvaluatingIntelligence, 0, 120):
		m.Tell("You cannot judge their mental abilities.")
	default:
		describeMind(m, other)
	}
}

func describeMind(m, other *world.Mobile) {
	skill := skills.Value(m, uo.EvaluatingIntelligence)
	margin := max(20-int(skill)/5, 0)
	guess := func(value int) int { return max(value+random.Between(m.World(), -margin, margin), 0) }
	m.Tell(grade(guess(other.Stat(uo.Int)), 20,
		"That one looks dim.", "That one looks none too bright.", "That one looks of average intellect.",
		"That one looks clever.", "That one looks brilliant.", "That one looks like a genius."))
	if skill >= manaReader {
		percent := guess(100 * other.Vital(uo.Mana) / max(other.MaxVital(uo.Mana), 1))
		m.Tell(fmt.Sprintf("It has %d%% of its mana.", min(percent/10*10, 100)))
	}
}
