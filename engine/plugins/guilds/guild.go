package guilds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
)

// The longest texts, in characters.
const (
	longestName         = 40
	longestAbbreviation = 4
	longestTitle        = 20
	longestCharter      = 200
)

// A Guild has at least one member, who leads it. Once it is disbanded it has none, and must not be changed.
//
//uokit:saved guilds.guild v1
type Guild struct {
	world.WorldPart
	id                 int
	name, abbreviation string `save:"export=get"`
	charter            string `save:"export"`
	stones             map[world.Ref[world.Item]]struct{}

	// These are by the other guild's id.
	stances    map[int]Stance // both guilds have each
	offers     map[int]Stance // that it has made
	surrenders map[int]struct{}
	armistice  world.Timer `save:"fire=endSurrenders"`

	members []*member `save:"-"` // each adds itself at a load
}

// Found makes a guild that a character leads. It takes no fee, and fails with a
// [*world.DeniedError] as [Guild.Add] and [Guild.Rename] do.
func Found(leader *world.Mobile, name, abbreviation string) (*Guild, error) {
	w, g := leader.World(), &Guild{name: words.SingleSpaced(name), abbreviation: words.SingleSpaced(abbreviation)}
	if err := cmp.Or(canJoin(leader), g.checkNames(w, g.name, g.abbreviation)); err != nil {
		return nil, err
	}
	st := stateOf(w)
	for other := range All(w) {
		st.lastID = max(st.lastID, other.id)
	}
	st.lastID++
	g.Touch()
	g.id = st.lastID
	if err := st.guilds.Put(g.id, g); err != nil {
		return nil, err
	}
	return g, g.Add(leader, Leader)
}

// plain reports whether a text is short enough, and has nothing that is unseen or that a client reads as markup.
func plain(text string, longest int) bool {
	odd := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune("<>[]{}#", r) }
	return utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, odd)
}

func (g *Guild) checkNames(w *world.World, name, abbreviation string) error {
	taken := func(name string) bool { return cmp.Or(Named(w, name), g) != g }
	switch {
	case name == "" || !plain(name, longestName):
		return world.Denied(fmt.Sprintf("A guild's name has 1 to %d characters, without brackets or #.", longestName))
	case abbreviation == "" || !plain(abbreviation, longestAbbreviation):
		return world.Denied(fmt.Sprintf("An abbreviation has 1 to %d characters, without brackets or #.", longestAbbreviation))
	case taken(name):
		return world.Denied("Another guild has that name.")
	case taken(abbreviation):
		return world.Denied("Another guild has that abbreviation.")
	}
	return nil
}

// Rename fails with a [*world.DeniedError] for a text that is empty, too long, odd or another guild's.
func (g *Guild) Rename(name, abbreviation string) error {
	name, abbreviation = words.SingleSpaced(name), words.SingleSpaced(abbreviation)
	if err := g.checkNames(g.World(), name, abbreviation); err != nil {
		return err
	}
	g.setName(name)
	g.setAbbreviation(abbreviation)
	g.relabel()
	return nil
}

// String returns such as "Knights of Yew [KoY]".
func (g *Guild) String() string { return g.name + " " + g.tag() }

func (g *Guild) tag() string { return "[" + g.abbreviation + "]" }

// relabel has the tooltips of the stones and the members shown anew.
func (g *Guild) relabel() {
	for stone := range g.allStones() {
		stone.InvalidateTooltip()
	}
	for _, mb := range g.members {
		mb.Mobile().InvalidateTooltip()
	}
}

// Members returns a new list of the members, by falling rank and then by seniority.
func (g *Guild) Members() (list []*world.Mobile) {
	for _, mb := range slices.SortedFunc(slices.Values(g.members), precedence) {
		list = append(list, mb.Mobile())
	}
	return list
}

// Leader returns the member who leads, or nil if the guild is disbanded.
func (g *Guild) Leader() *world.Mobile {
	if !g.stands() {
		return nil
	}
	return slices.MinFunc(g.members, precedence).Mobile()
}

func (g *Guild) stands() bool { return len(g.members) > 0 }

// ensureLeader has the next in line lead, and ends a guild that has no one left.
func (g *Guild) ensureLeader() {
	if heir := g.Leader(); heir == nil {
		g.Disband()
	} else if RankOf(heir) != Leader {
		SetRank(heir, Leader)
	}
}

// Tell puts a line in the journal of each member who is connected.
func (g *Guild) Tell(text string) {
	for _, mb := range g.members {
		mb.Mobile().Tell(text)
	}
}

// Disband ends the guild, with its wars and alliances. Its stones stay, and are blank.
func (g *Guild) Disband() {
	w := g.World()
	for other := range All(w) {
		other.removeFromOffers(g.id)
		if other.StanceTo(g) != Peace {
			other.adopt(g, Peace)
		}
	}
	for _, mb := range g.members {
		mb.Mobile().Notify("Your guild has been disbanded.")
	}
	g.relabel()
	g.recolour()
	for _, mb := range g.members {
		world.Detach(mb)
	}
	g.members = nil
	stateOf(w).guilds.Delete(g.id)
}
