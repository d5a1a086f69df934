package pastimes_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestAllWhoAreNearSeeTheSameRoll(t *testing.T) {
	s, anna := boot(t)
	bruno, rolls := s.Join("Bruno"), map[string]bool{}
	for _, dice := range []*world.Item{anna.Give("game.dice", 1), s.NewItem("game.dice", 1, anna.Near(1, 0))} {
		for range 150 {
			bruno.Journal()
			roll := use(s, anna, dice)
			require.Regexp(t, `^\*Anna rolls [1-6], [1-6]\*$`, roll)
			require.Equal(t, roll, bruno.Journal())
			rolls[roll] = true
		}
	}
	require.Len(t, rolls, 36)
}

// openChess returns a board that a player has opened, and its white king.
func openChess(s *shardtest.Shard, p *shardtest.Player) (board, king *world.Item) {
	board = s.NewItem("game.chess_board", 1, p.Near(1, 0))
	p.Use(board)
	return board, whiteKing(board)
}

func whiteKing(board *world.Item) *world.Item {
	pieces := slices.Collect(board.Contents())
	return pieces[slices.IndexFunc(pieces, func(it *world.Item) bool { return it.Is("piece.white_king") })]
}

func lift(it *world.Item) *packet.Lift { return &packet.Lift{Serial: it.Serial(), Amount: 1} }

func play(p *shardtest.Player, piece, board *world.Item, x, y int) {
	p.Send(lift(piece), &packet.Drop{Serial: piece.Serial(), At: uo.Point{X: x, Y: y}, Target: board.Serial()})
}

func TestABoardHasItsPiecesOnlyOnTheGround(t *testing.T) {
	s, anna := boot(t)
	for kind, count := range map[string]int{"game.chess_board": 32, "game.checker_board": 24, "game.backgammon": 30} {
		board := anna.Give(kind, 1)
		require.Equal(t, "Set the board down to play.", use(s, anna, board))
		anna.DropAt(board, anna.Near(1, 0).Point())
		anna.Use(board)
		anna.Use(board)
		spots := map[uo.Point]bool{}
		for it := range board.Contents() {
			spots[it.Place().Point()] = true
		}
		require.Len(t, spots, count, kind)
		anna.See(func(pic *client.Picture) { require.Len(t, pic.Contents(board.Serial()), count) })
		anna.Drop(board, anna.Mobile.Backpack())
		require.Zero(t, board.Count())
	}
}

func TestAGameOutlastsARestartUntilSomeoneBeginsAnother(t *testing.T) {
	s, anna := boot(t)
	board, king := openChess(s, anna)
	board.SetMovable(false) // as in a town
	home, bruno := king.Place().Point(), s.Join("Bruno")
	bruno.Use(board)
	play(anna, king, board, 100, 90)
	bruno.See(func(pic *client.Picture) {
		seen, _ := pic.Item(king.Serial())
		require.Equal(t, uo.Point{X: 100, Y: 90}, seen.At)
	})
	s.Restart()
	anna, bruno, board, king = s.Join("Anna"), s.Join("Bruno"), s.Item(board), s.Item(king)
	anna.Use(board)
	require.Equal(t, world.InsideAt(board, 100, 90), king.Place())

	anna.Send(lift(king))
	bruno.Choose(board, 6162)
	require.Contains(t, anna.Journal(), "Bruno sets up a new game.")
	require.Nil(t, anna.Mobile.Held())
	require.Equal(t, []any{32, home}, []any{board.Count(), whiteKing(board).Place().Point()})
}

func TestAPieceNeverLeavesItsBoard(t *testing.T) {
	s, anna := boot(t)
	board, king := openChess(s, anna)
	other, _ := openChess(s, anna)
	bruno := s.Join("Bruno")
	play(anna, king, board, 100, 90)
	back := func(why string) {
		t.Helper()
		require.Equal(t, world.InsideAt(s.Item(board), 100, 90), s.Item(king).Place(), why)
	}
	for _, target := range []world.Object{anna.Mobile, anna.Mobile.Backpack(), bruno.Mobile, other, s.NewMobile("townsfolk.banker", anna.Near(0, 1))} {
		anna.Drop(king, target)
		back(target.Name())
	}
	anna.DropAt(king, anna.Near(0, 1).Point())
	back("the ground")
	anna.Drop(anna.Give("game.dice", 1), board)
	require.Equal(t, 32, board.Count())

	anna.Send(lift(king))
	anna.Walk(uo.West, 5)
	anna.Quit()
	back("walking away")

	bruno.Use(board)
	bruno.Send(lift(king))
	combat.Kill(bruno.Mobile)
	back("death")
	bruno.Send(lift(king))
	back("a ghost")

	carl := s.Join("Carl")
	carl.Use(board)
	carl.Send(lift(king))
	carl.Walk(uo.West, 5)
	require.Equal(t, king, carl.Mobile.Held())
	s.Crash()
	s.Start()
	s.Advance(time.Second)
	back("a crash")
}

func TestAPieceInTheHandGoesWithItsBoard(t *testing.T) {
	s, anna := boot(t)
	board, king := openChess(s, anna)
	anna.Send(lift(king))
	board.Delete()
	require.True(t, king.Deleted())
}

func TestACopyOfABoardHasPiecesOfItsOwn(t *testing.T) {
	s, anna := boot(t)
	board, _ := openChess(s, anna)
	twin, err := board.Clone(anna.Near(0, 1))
	require.NoError(t, err)
	anna.Use(twin)
	require.Equal(t, []int{32, 32}, []int{board.Count(), twin.Count()})
	play(anna, whiteKing(twin), twin, 100, 90)
	require.Equal(t, world.InsideAt(twin, 100, 90), whiteKing(twin).Place())
}
