package ballot_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

// start has a mayor set up a box with a topic.
func start(t *testing.T) (s *shardtest.Shard, mayor *shardtest.Player, box *world.Item) {
	t.Parallel()
	s = shardtest.New(t, decorations.Plugin(), ballot.Plugin(), engine.Plugin{Name: "mayors", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *ballot.Ownership) { e.Owns = e.Mobile.Title() == "the mayor" })
		return nil
	}})
	mayor = s.Join("Mara")
	mayor.Mobile.SetTitle("the mayor")
	pieces, err := decorations.Build(s.World(), ballot.DeedKind, 0, mayor.Near(1, 0))
	require.NoError(t, err)
	mayor.Use(pieces[0])
	mayor.Press("Change the topic")
	mayor.Answer("A new well?")
	mayor.CancelPrompt()
	return s, mayor, pieces[0]
}

func votes(box *world.Item) [2]int {
	t := ballot.TallyOf(box)
	return [2]int{t.Ayes, t.Nays}
}

func TestEachCharacterVotesOnce(t *testing.T) {
	s, mayor, box := start(t)
	require.NotContains(t, mayor.Gump().Buttons(), "Vote aye")
	for name, vote := range map[string]string{"Anna": "Vote aye", "Bruno": "Vote aye", "Cleo": "Vote nay"} {
		p := s.Join(name)
		p.Use(box)
		p.Press(vote)
	}

	s.Restart()
	anna, box := s.Join("Anna"), s.Item(box)
	anna.Use(box)
	anna.Press("Vote nay")
	require.Contains(t, anna.Journal(), "already voted")
	require.Contains(t, anna.Gump().Text(), "A new well?\nAyes 2\nNays 1")
	var widths []int
	for _, e := range anna.Gump().Elements() {
		widths = append(widths, e.Bounds.Dx())
	}
	require.Subset(t, widths, []int{150, 75})

	s.World().Account("Bruno").Delete()
	require.Equal(t, [2]int{1, 1}, votes(box))
	mayor = s.Join("Mara")
	mayor.Use(box)
	mayor.Press("Reset the votes")
	require.Zero(t, votes(box))
	mayor.Press("Take up")
	mayor.Press("Yes")
	require.True(t, box.Deleted())
}

func TestANewTopicHasSixLinesAndVoidsVotes(t *testing.T) {
	s, mayor, box := start(t)
	anna := s.Join("Anna")
	anna.Use(box)
	anna.Press("Vote aye")
	mayor.Press("Change the topic")
	mayor.CancelPrompt()
	require.Equal(t, [2]int{1, 0}, votes(box), "no line was entered")

	mayor.Press("Change the topic")
	for _, line := range []string{"a", "b", "c", "d", "e", "f"} {
		mayor.Answer(line)
	}
	require.Contains(t, mayor.Gump().Text(), "a\nb\nc\nd\ne\nf")
	anna.Press("Vote aye") // on the old topic
	require.Zero(t, votes(box))
}

func TestRepliesAreCheckedAgain(t *testing.T) {
	s, mayor, box := start(t)
	for name, spoil := range map[string]func(*shardtest.Player){
		"Far":   func(p *shardtest.Player) { p.Teleport(p.Near(4, 0)) },
		"Dead":  func(p *shardtest.Player) { p.Mobile.Die(nil) },
		"Owner": func(p *shardtest.Player) { p.Mobile.SetTitle("the mayor") },
	} {
		p := s.Join(name)
		p.Use(box)
		spoil(p)
		p.Press("Vote aye")
		require.Zero(t, votes(box), name)
	}
	mayor.Press("Change the topic")
	mayor.Answer("Mara for ever?")
	mayor.Mobile.SetTitle("")
	mayor.CancelPrompt()
	mayor.Use(box)
	require.Contains(t, mayor.Gump().Text(), "A new well?")
}
