package importer

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A mark stands for one record, in whichever file and run it comes. Saves hold
// marks, so neither markOf nor what its callers pass may change.
type mark uint64

func markOf(sort string, on *world.Map, at uo.Point, rest string) mark {
	name := ""
	if on != nil {
		name = on.String()
	}
	sum := sha256.Sum256([]byte(strings.ToLower(fmt.Sprintf("%s|%s|%d,%d,%d|%s", sort, name, at.X, at.Y, at.Z, rest))))
	return mark(binary.BigEndian.Uint64(sum[:]))
}

// A page holds some marks, so that each does not cost a record of the save.
//
//uokit:saved importer.page v1
type page struct {
	world.WorldPart
	marks []mark
}

// A ledger knows the records that have been imported.
type ledger struct {
	pages      world.Table[int, *page]
	old, fresh map[mark]bool
}

func pagesOf(w *world.World) world.Table[int, *page] {
	return world.TableOf[int, *page](w, "importer.ledger")
}

func openLedger(w *world.World) *ledger {
	l := &ledger{pagesOf(w), map[mark]bool{}, map[mark]bool{}}
	for _, p := range l.pages.All() {
		for _, m := range p.marks {
			l.old[m] = true
		}
	}
	return l
}

func (l *ledger) has(m mark) bool { return l.old[m] || l.fresh[m] }

// write saves the fresh marks: all of them, or none.
func (l *ledger) write() error {
	const pageSize = 4096
	first := l.pages.Len()
	for marks := range slices.Chunk(slices.Sorted(maps.Keys(l.fresh)), pageSize) {
		if err := l.pages.Put(l.pages.Len(), &page{marks: marks}); err != nil {
			for n := l.pages.Len(); n > first; n-- {
				l.pages.Delete(n - 1)
			}
			return fmt.Errorf("noting what has been imported: %w", err)
		}
	}
	return nil
}

// repeats numbers the records of one file that nothing else tells apart.
type repeats map[string]int

// number returns the identity as it is for its first record, and with #2 after it for the second.
func (r repeats) number(identity string) string {
	identity = strings.ToLower(identity)
	if r[identity]++; r[identity] > 1 {
		return fmt.Sprint(identity, "#", r[identity])
	}
	return identity
}

// rivals holds the sorts of record that have had each identity in one import.
type rivals map[string][]string

// tell tells apart records that are alike but of different formats, since their server would make each.
func (r rivals) tell(identity, sort string) string {
	n := slices.Index(r[identity], sort)
	if n < 0 {
		n, r[identity] = len(r[identity]), append(r[identity], sort)
	}
	if n > 0 {
		return fmt.Sprint(identity, "@", n)
	}
	return identity
}
