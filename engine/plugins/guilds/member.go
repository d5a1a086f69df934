package guilds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// A Rank is a member's place in a guild. Zero is that of a mobile in none.
type Rank uint8

// The ranks.
const (
	Recruit  Rank = iota + 1 // chats and fights
	Member                   // also sees the others on the map, as all higher ranks do
	Emissary                 // invites, and dismisses, ranks and entitles those below
	Warlord                  // begins and ends wars
	Leader                   // does all that, makes alliances, writes the charter and disbands
)

// String returns such as "Warlord".
func (r Rank) String() string {
	if r > Leader {
		r = 0
	}
	return [...]string{"None", "Recruit", "Member", "Emissary", "Warlord", "Leader"}[r]
}

func (r Rank) recruits() bool { return r == Emissary || r == Leader }

// decides reports whether a rank may begin and end a war, or an alliance.
func (r Rank) decides(s Stance) bool { return r == Leader || r == Warlord && s != Alliance }

//uokit:saved guilds.member v1 worldloaded=enrol
type member struct {
	world.MobilePart
	guildID int
	rank    Rank
	since   world.Time
	title   string `save:"tooltip"`
	unnamed bool   `save:"tooltip"` // the guild is not shown with the member's name

	guild   *Guild     `save:"-"`
	located world.Time `save:"-"` // when the member may next be told where the others are
}

func (mb *member) enrol() {
	if mb.guild = stateOf(mb.World()).guilds.Get(mb.guildID); mb.guild != nil {
		mb.guild.members = append(mb.guild.members, mb)
	}
}

// memberOf returns nil for a mobile that is in no guild.
func memberOf(m *world.Mobile) *member {
	if mb := world.PartOf[*member](m); mb != nil && mb.guild != nil {
		return mb
	}
	return nil
}

func precedence(a, b *member) int {
	return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.since, b.since), cmp.Compare(a.Mobile().ID(), b.Mobile().ID()))
}

func canJoin(m *world.Mobile) error {
	switch {
	case m == nil || m.Account() == nil:
		return world.Denied("Only a player can be in a guild.")
	case Of(m) != nil:
		return world.Denied(m.ShownName() + " is in a guild already.")
	}
	return nil
}

// Add makes a character a member. It fails with a [*world.DeniedError] for a creature, or one who is in a guild.
func (g *Guild) Add(m *world.Mobile, rank Rank) error {
	if err := canJoin(m); err != nil {
		return err
	}
	if stale := world.PartOf[*member](m); stale != nil { // its guild could not be loaded
		world.Detach(stale)
	}
	g.delaySide(m)
	mb := &member{guildID: g.id, since: m.World().Now()}
	if err := world.Attach(m, mb); err != nil {
		return err
	}
	mb.enrol()
	SetRank(m, rank)
	m.InvalidateTooltip()
	law.Refresh(m)
	m.Client().Send(&packet.PositionsSupported{})
	return nil
}

// Remove takes a mobile out of its guild, if it has one. The next in line follows a leader, and the last member ends the guild.
func Remove(m *world.Mobile) {
	if mb := memberOf(m); mb != nil {
		mb.guild.delaySide(m)
		world.Detach(mb)
		law.Refresh(m)
		mb.guild.lose(mb, m)
	}
}

func (mb *member) OnDeleted(*world.Deleted) {
	if mb.guild != nil {
		mb.guild.lose(mb, mb.Mobile())
	}
}

func (g *Guild) lose(mb *member, m *world.Mobile) {
	g.members = slices.DeleteFunc(g.members, func(other *member) bool { return other == mb })
	g.Tell(m.Name() + " has left the guild.")
	g.ensureLeader()
}

// RankOf returns a mobile's rank in its guild, or zero.
func RankOf(m *world.Mobile) Rank {
	if mb := memberOf(m); mb != nil {
		return mb.rank
	}
	return 0
}

// SetRank changes a member's rank. A new leader makes the former one a [Member], and that is the only way to lower a leader.
func SetRank(m *world.Mobile, rank Rank) {
	mb := memberOf(m)
	if mb == nil || mb.rank == Leader {
		return
	}
	if rank < Leader {
		mb.setRank(max(rank, Recruit))
		return
	}
	if former := memberOf(mb.guild.Leader()); former.rank == Leader {
		former.setRank(Member)
	}
	mb.setRank(Leader)
	mb.guild.Tell(m.Name() + " now leads the guild.")
}

// SetTitle gives a member a title, or none. It fails with a [*world.DeniedError] for one that is too long or odd.
func SetTitle(m *world.Mobile, title string) error {
	if title = words.SingleSpaced(title); !plain(title, longestTitle) {
		return world.Denied(fmt.Sprintf("A title has at most %d characters, without brackets or #.", longestTitle))
	}
	if mb := memberOf(m); mb != nil {
		mb.setTitle(title)
	}
	return nil
}

// named reports whether the guild is shown with the member's name. It would give a disguise away.
func (mb *member) named() bool {
	return mb.guild != nil && !mb.unnamed && mb.Mobile().ShownName() == mb.Mobile().Name()
}

func (mb *member) OnLabel(e *world.Label) {
	if mb.named() {
		e.Text += " " + mb.guild.tag()
	}
}

func (mb *member) OnTooltip(t *world.Tooltip) {
	if mb.named() {
		t.Title = strings.TrimSpace(t.Title + " " + mb.guild.tag())
		t.Text(strings.TrimPrefix(mb.title+", "+mb.guild.name, ", "))
	}
}
