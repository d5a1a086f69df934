package vendors_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// school has Anna, who knows nothing, beside a scribe who knows 95 Inscription and 72 Evaluating Intelligence.
func school(t *testing.T, gold int, set ...string) (*shardtest.Shard, *shardtest.Player, *world.Mobile) {
	t.Parallel()
	s := shardtest.Options{Set: set}.New(t, shopping(vendors.Shop{}))
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	anna.Give(goods.GoldKind, gold)
	for skill := range uo.Skill(uo.SkillCount) {
		anna.Mobile.SetSkill(skill, 0)
	}
	scribe := s.NewMobile("townsfolk.scribe", anna.Near(2, 0))
	scribe.SetName("Odo")
	return s, anna, scribe
}

func purse(p *shardtest.Player) int { return goods.Count(p.Mobile.Backpack(), goods.GoldKind) }

func TestALessonCostsACoinForEachTenth(t *testing.T) {
	_, anna, scribe := school(t, 400)
	anna.Mobile.SetSkill(uo.Inscription, 100)
	anna.Say("train")
	anna.Press(uo.Inscription.String())
	require.Equal(t, []int{316, 184}, []int{anna.Mobile.Skill(uo.Inscription).Value, purse(anna)})

	const trainEvaluating = 6000 + uo.Cliloc(uo.EvaluatingIntelligence)
	require.NotContains(t, anna.ContextMenu(scribe), 6000+uo.Cliloc(uo.Inscription))
	anna.Journal()
	anna.Choose(scribe, trainEvaluating)
	anna.Press(uo.EvaluatingIntelligence.String())
	require.Equal(t, "You cannot afford that.", anna.Journal())
	require.Equal(t, []int{0, 184}, []int{anna.Mobile.Skill(uo.EvaluatingIntelligence).Value, purse(anna)})

	anna.Mobile.SetSkillLock(uo.EvaluatingIntelligence, uo.LockDown)
	anna.Say("Odo train")
	require.Contains(t, anna.Journal(), "There is nothing that I can teach you.")
}

func TestALessonKeepsToTheCapAndToItsPrice(t *testing.T) {
	_, anna, _ := school(t, 1000, "skills.total_cap=100")
	m := anna.Mobile
	m.SetSkill(uo.Magery, 900)
	m.SetSkill(uo.Hiding, 50)
	anna.Say("vendor train")
	m.SetSkillLock(uo.Hiding, uo.LockDown)
	anna.Press(uo.Inscription.String())
	require.Contains(t, anna.Journal(), "Ask me again.")
	require.Equal(t, 1000, purse(anna))

	anna.Say("train")
	anna.Press(uo.Inscription.String())
	require.Equal(t, []int{100, 0, 900}, []int{m.Skill(uo.Inscription).Value, m.Skill(uo.Hiding).Value, purse(anna)})
}

func TestWhatAShopkeeperAnswers(t *testing.T) {
	s, anna, scribe := school(t, 1)
	s.NewMobile("townsfolk.scribe", anna.Near(4, 0)).SetName("Od")
	hour, _ := daylight.TimeAt(scribe.Map(), scribe.Position())
	for text, answered := range map[string]bool{
		"time": true, "Time?": true, "vendor time": true, "odo, what time is it": true,
		"no time to lose": false, "Odom has time": false,
	} {
		anna.Journal()
		anna.Say(text)
		want := text
		if answered {
			want += "\n" + daylight.InWords(hour)
		}
		require.Equal(t, want, anna.Journal())
	}
	anna.Say("buy")
	require.NotEmpty(t, anna.Shop())
	anna.Say("sell")
	require.Contains(t, anna.Journal(), "You have nothing that I would buy.")
	anna.Say("I will sell you my horse")
	require.NotContains(t, anna.Journal(), "nothing")
}
