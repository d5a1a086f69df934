package quest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/quest"
	"github.com/uokit/uokit/net/uo"
)

func accept(t *testing.T) (*shardtest.Shard, *shardtest.Player, *world.Mobile) {
	s := shardtest.New(t, goods.Plugin(), money.Plugin(), quest.Plugin())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	hermit := s.NewMobile("quest.hermit", anna.Near(1, 0))
	anna.Use(hermit)
	require.Contains(t, anna.Gump().Text(), "Will you bring me one?")
	anna.Press("I will")
	require.Equal(t, "Hurry back!", anna.Journal())
	return s, anna, hermit
}

func TestTheHermitPaysOnceForAnApple(t *testing.T) {
	s, _, hermit := accept(t)
	s.Restart()
	anna := s.Join("Anna")
	apples := anna.Give("food.apple", 2)
	for _, offer := range []*world.Item{anna.Give("food.bread", 1), s.NewItem("food.apple", 1, anna.Near(0, 1)), apples} {
		anna.Use(hermit)
		s.Advance(2 * time.Second)
		anna.Check("Send it to my bank", true)
		anna.Press("Hand it over")
		anna.Target(offer)
	}
	anna.Use(hermit)
	require.Regexp(t, "(?s)no apple of yours.*no apple of yours.*Bless you!\nThat was a fine apple.$", anna.Journal())
	require.Equal(t, money.Funds{Bank: 50}, money.FundsOf(anna.Mobile))
	require.Equal(t, 1, apples.Amount())
}

func TestTheDialogueEndsWhenThePlayerWalksOff(t *testing.T) {
	s, anna, hermit := accept(t)
	anna.Use(hermit)
	s.Advance(2 * time.Second)
	anna.Walk(uo.West, 5)
	anna.Press("Hand it over")
	require.Equal(t, "Is it you?\nThat is too far away.", anna.Journal())
	require.False(t, anna.Targeting())
	require.Zero(t, s.World().Counts().Tasks)
}
