package starter

import (
	"fmt"
	"maps"
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A standIn is a record: where a new character's points go from a skill that the shard lacks.
type standIn struct {
	Skill   uo.Skill
	Instead []uo.Skill `help:"The first of these that the character does not have gets the points."`
}

// news is the memo of an account: what its new character is to be told on entering the world.
type news struct{ lines []string }

func offerCreation(e *world.OfferCreation) {
	w := e.Account.World()
	e.Samurai = e.Samurai && (skills.Offered(w, uo.Bushido) || skills.Offered(w, uo.Ninjitsu))
}

// substitute moves the points of each skill that would do nothing, since a client offers some whatever the shard has.
func substitute(e *world.CreateCharacter) {
	w, told := e.Account.World(), world.EnsureMemo[news](e.Account)
	told.lines = nil
	for _, lacking := range slices.Sorted(maps.Keys(e.Skills)) {
		if e.Skills[lacking] == 0 || skills.Offered(w, lacking) {
			continue
		}
		for _, r := range catalog.Records[standIn](w) {
			free := slices.IndexFunc(r.Instead, func(s uo.Skill) bool { return e.Skills[s] == 0 && skills.Offered(w, s) })
			if r.Skill == lacking && free >= 0 {
				e.Skills[r.Instead[free]] = e.Skills[lacking]
				delete(e.Skills, lacking)
				told.lines = append(told.lines, fmt.Sprintf("This shard lacks %v, so you begin with %v.", lacking, r.Instead[free]))
				break
			}
		}
	}
}

// handOn gives a new character the news of its making.
func handOn(e *world.CharacterCreated) {
	if told := world.MemoOf[news](e.Mobile.Account()); told != nil {
		*world.EnsureMemo[news](e.Mobile) = *told
		world.DropMemo[news](e.Mobile.Account())
	}
}

func tellNews(e *world.Connected) {
	if told := world.MemoOf[news](e.Mobile); told != nil {
		for _, line := range told.lines {
			e.Mobile.Tell(line)
		}
		world.DropMemo[news](e.Mobile)
	}
}
