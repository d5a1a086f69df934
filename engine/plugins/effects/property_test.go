package effects_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// A model is the effects that were laid on a mobile, oldest first, each with the time that it has left.
type model []effects.Effect

func (m *model) drop(match func(effects.Effect) bool) { *m = slices.DeleteFunc(*m, match) }

// outcome returns the strength that the effects add, and the name and the body that they show.
func (m model) outcome(own world.Looks) (int, world.Looks) {
	sum, best := 0, 0
	for _, e := range m {
		if e.Group == "" {
			sum += e.Str
		} else if e.Str*e.Str > best*best {
			best = e.Str
		}
		own.Name, own.Body = cmp.Or(e.Guise.Name, own.Name), cmp.Or(e.Guise.Body, own.Body)
	}
	return sum + best, own
}

func TestAnyHistoryLeavesWhatIsSavedUntouchedAndTheTotalsRight(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			s, anna := stage(t)
			own, laid := anna.Mobile.Looks(), model{}
			for step := range 120 {
				m, source := anna.Mobile, fmt.Sprint("source", r.IntN(5))
				same := func(e effects.Effect) bool { return e.Source == source }
				switch n := r.IntN(20); {
				case n < 9:
					e := effects.Effect{
						Source: source, Duration: time.Duration(r.IntN(4)) * time.Hour, OutlastsDeath: r.IntN(2) == 0,
						Group: []string{"", ringEffect.Group}[r.IntN(2)], Bonus: effects.Bonus{Str: r.IntN(81) - 40},
						Guise: []world.Guise{{}, {Name: source}, {Body: uo.Body(1 + r.IntN(9))}}[r.IntN(3)],
					}
					effects.Lay(m, e)
					laid.drop(same)
					laid = append(laid, e)
				case n < 11:
					effects.Lift(m, source)
					laid.drop(same)
				case n < 14:
					s.Advance(time.Hour)
					laid.drop(func(e effects.Effect) bool { return e.Duration == time.Hour })
					for i := range laid {
						laid[i].Duration = max(laid[i].Duration-time.Hour, 0)
					}
				case n < 17 && m.Worn(uo.LayerRing) == nil:
					anna.Equip(anna.Give("ring", 1))
				case n < 17:
					m.Worn(uo.LayerRing).Delete()
				case n < 18:
					m.Die(nil)
					m.Revive()
					laid.drop(func(e effects.Effect) bool { return !e.OutlastsDeath })
				default:
					[]func(){s.Stop, s.Crash}[n%2]()
					s.Start()
					anna = s.Join("Anna")
					laid.drop(func(e effects.Effect) bool { return e.Duration == 0 })
				}

				m, all := anna.Mobile, laid
				if m.Worn(uo.LayerRing) != nil {
					all = append(model{ringEffect}, laid...)
				}
				added, looks := all.outcome(own)
				require.Equal(t, []any{50, own.Name, own.Body}, []any{m.BaseStat(uo.Str), m.Name(), m.Body()}, step)
				require.Equal(t, []any{len(all), added, looks}, []any{len(sources(m)), effects.Total(m).Str, m.Looks()}, step)
				anna.See(func(pic *client.Picture) {
					require.Equal(t, []any{max(50+added, 1), looks.Name, looks.Body}, []any{pic.Status.Str, pic.Status.Name, pic.Self().Body}, step)
				})
			}
		})
	}
}
