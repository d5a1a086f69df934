package boards

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//uokit:saved boards.board v1
type board struct {
	world.ItemPart
	posts   []Post      `save:"noclone"` // oldest first
	posters houses.Rank // the least that may post, in a house
}

func boardOf(it *world.Item) *board {
	if it == nil {
		return nil
	}
	return world.PartOf[*board](it)
}

func (b *board) house() *world.Item {
	if on := b.Item().Place().Map(); on != nil {
		return houses.At(on, b.Item().Position())
	}
	return nil
}

// reading is all that is done at a board by one of at least a rank in its house, but posting.
func (b *board) reading(by *world.Mobile, least houses.Rank) act.Action {
	return act.Action{Name: "boards.read", With: b.Item(), Stealthy: true, Check: func() error {
		switch {
		case b.Item().Movable():
			return world.Denied("This bulletin board must be locked down in a house to be usable.")
		case houses.RankOf(b.house(), by) < least && b.house() != nil:
			return world.Denied("You are not allowed to do that at this bulletin board.")
		}
		return nil
	}}
}

func (b *board) posting(by *world.Mobile, reply bool) act.Action {
	st := stateOf(b.World())
	a := act.Action{
		Name: "boards.post", With: b.Item(), Stealthy: true, Check: b.reading(by, b.posters).Check,
		Cooldown: st.ThreadDelay, Wait: "You must wait a while before you start another thread.",
	}
	if reply {
		a.Busy, a.Cooldown, a.Wait = "boards.reply", st.ReplyDelay, "You must wait a while before you reply again."
	}
	return a
}

// keptBy reports whether a mobile may take down anyone's posts.
func (b *board) keptBy(m *world.Mobile) bool {
	return m.Access() >= world.AccessGameMaster || houses.RankOf(b.house(), m) == houses.Owner
}

func (b *board) find(s uo.Serial) (Post, bool) {
	if i := slices.IndexFunc(b.posts, func(p Post) bool { return p.Serial == s }); i >= 0 {
		return b.posts[i], true
	}
	return Post{}, false
}

// takeDown removes a post and the replies to it.
func (b *board) takeDown(s uo.Serial) {
	b.setPosts(slices.DeleteFunc(slices.Clone(b.posts), func(p Post) bool { return p.Serial == s || p.Thread == s }))
}

// lastPosts returns the last post of each thread, oldest first.
func (b *board) lastPosts() (last []Post) {
	for _, p := range b.posts {
		last = append(slices.DeleteFunc(last, func(q Post) bool { return q.root() == p.root() }), p)
	}
	return last
}

// expire is called when a board is opened, so a board needs no timer.
func (b *board) expire() {
	expiry := stateOf(b.World()).Expiry
	if expiry == 0 || b.house() != nil {
		return
	}
	for _, p := range b.lastPosts() {
		if b.World().WallTime().Sub(p.Time) >= expiry {
			b.takeDown(p.root())
		}
	}
}

// makeRoom takes down the quietest threads but one, until another post fits.
func (b *board) makeRoom(spared uo.Serial) bool {
	most := stateOf(b.World()).Posts
	for _, p := range b.lastPosts() {
		if len(b.posts) >= most && p.root() != spared {
			b.takeDown(p.root())
		}
	}
	return len(b.posts) < most
}
