package chest

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"sort"

	"github.com/uokit/uokit/engine/world"

	"tools"
)

func appendToSetter(c *Chest)      { c.setList(append(c.list, 4)) }
func appendByHelper(c *Chest)      { c.setList(push(c.list, 4)) }
func appendKeptElsewhere(c *Chest) { c.cache = append(c.list, 4) }
func appendToTail(c *Chest)        { c.setList(append(c.list[1:], 4)) }
func appendToCapped(c *Chest)      { append(c.list[:0:0], c.list...)[0] = 1 }
func appendToClipped(c *Chest)     { c.setList(append(slices.Clip(c.list[:1]), 4)) }
func appendToGrown(c *Chest)       { c.setList(append(slices.Grow(c.list, 1), 4)) }
func appendToNil(c *Chest)         { append([]int(nil), c.list...)[0] = 1 }

func appendToFullLength(c *Chest) { c.setList(append(c.list[:len(c.list)], 4)) }
func appendByLibrary(c *Chest)    { hex.AppendEncode(c.data, nil) }

func appendTwice(c *Chest) {
	s := append(c.list, 4)
	s = append(s, 5)
	c.setList(s)
}

func readingMethod(c *Chest) int      { return c.best.price() + c.spare.price() }
func readingMethodValue(c *Chest) any { return c.best.price }
func readingCollection(c *Chest) int  { return c.counts.First() + c.queue.Len() }
func readingHelper(c *Chest) int      { return tools.Sum(c.list) + peek(&c.gold) }
func readingArgument(c *Chest)        { zeroSecond(c.list, c.cache) }
func readingCursor(c *Chest)          { newCursor(c.list).next() }
func readingSorter(c *Chest)          { sort.Sort(ranking{order: c.cache, scores: c.list}) }
func readingTime(c *Chest) string     { return c.opened.UTC().Add(1).String() }
func printing(c *Chest)               { fmt.Println(c.list, c.spare, &c.best) }
func marshalling(c *Chest)            { json.Marshal(&c.best) }
func unmarshallingFrom(c *Chest)      { json.Unmarshal(c.data, new(gem)) }
func writingOut(c *Chest)             { os.Stdout.Write(c.data) }
func readingFrom(c *Chest)            { bytes.NewReader(c.data).Read(make([]byte, 1)) }
func decoding(c *Chest) uint16        { return binary.BigEndian.Uint16(c.key[:]) }
func searching(c *Chest) bool         { return slices.Contains(c.list, sort.SearchInts(c.list, 1)) }

func readingPointer(c *Chest) int {
	g := &c.gems[0]
	return g.worth
}

func unsavedField(c *Chest)      { zero(c.cache) }
func unsavedInnerField(c *Chest) { c.best.remember() }
func referredEntity(c *Chest)    { c.owner.Get().SetHue(1) }

func valueReceiver(c *Chest)   { c.setBest(c.best.doubled()) }
func deepCopyMethod(c *Chest)  { c.best.deepCopy().cuts[0] = 1 }
func copyingGetter(c *Chest)   { c.snapshot()[0] = 1 }
func copyingHelper(c *Chest)   { sorted(c.list)[0] = 1 }
func clonedSlice(c *Chest)     { slices.Sort(slices.Clone(c.list)) }
func clonedPointers(c *Chest)  { slices.Clone(c.loose)[0] = nil }
func clonedStructs(c *Chest)   { slices.Clone(c.gems)[0].worth = 1 }
func clonedMap(c *Chest)       { delete(maps.Clone(c.byName), "a") }
func sortedKeys(c *Chest)      { slices.Sorted(maps.Keys(c.prices))[0] = "" }
func collectedValues(c *Chest) { slices.Reverse(slices.Collect(maps.Values(c.byName))) }
func concatenated(c *Chest)    { slices.Concat(c.list, c.list)[0] = 1 }
func filtered(c *Chest)        { tools.Filter(c.loose, func(*gem) bool { return true })[0] = nil }
func throughString(c *Chest)   { []byte(string(c.data))[0] = 1 }

func structCopy(c *Chest) {
	g := *c.spare
	g.polish()
	g.cuts = nil
}

func arrayCopy(c *Chest) {
	key := c.key
	binary.BigEndian.PutUint16(key[:], 1)
}

func rangeCopy(c *Chest) {
	for g := range slices.Values(c.gems) {
		g.worth = 1
	}
}

func innerSliceReplaced(c *Chest) {
	g := c.best
	g.cuts = slices.Clone(g.cuts)
	g.cuts[0] = 1
	c.setBest(g)
}

func everyRowReplaced(c *Chest) {
	rows := slices.Clone(c.rows)
	for i := range rows {
		rows[i] = slices.Clone(rows[i])
	}
	rows[0][0] = 1
}

func capturedAndReplaced(c *Chest) {
	s := c.list
	s = slices.Clone(s)
	sort.Slice(s, func(i, j int) bool { return s[i] < s[j] })
	rand.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

func aliasedAfterWrite(c *Chest) func() int {
	s := make([]int, 1)
	s[0] = 1
	s = c.list
	return func() int { return s[0] }
}

func otherFieldOfBox(c *Chest) {
	r := ranking{order: make([]int, 1), scores: c.list}
	r.order[0] = 1
}

func keyBesideSavedValue(c *Chest) {
	for g := range maps.Keys(map[*gem]gem{{}: c.best}) {
		g.worth = 1
	}
}

func touchingGetter(c *Chest) { c.edit()[0] = 1 }

func touchedHelper(c *Chest) {
	c.Touch()
	zero(c.Stored())
	zero(c.trays[0].coins)
}

func touchedByAlias(c *Chest) {
	same := c
	same.Touch()
	c.gold++
}

func touchedElement(all []*Chest) {
	all[0].Touch()
	all[0].gold++
}

func touchedOnEveryPath(c *Chest) {
	if c.gold > 0 {
		c.Touch()
	} else {
		c.Touch()
	}
	c.gold++
}

func touchedIterator(c *Chest) {
	c.Touch()
	for g := range c.each() {
		g.worth++
	}
}

func touchedShuffle(c *Chest) {
	c.Touch()
	rand.Shuffle(len(c.list), func(i, j int) { c.list[i], c.list[j] = c.list[j], c.list[i] })
}

func touchedInCallback(c *Chest) {
	world.After(func() {
		c.Touch()
		zero(c.list)
	})
}

func generatedReaders(c *Chest)  { c.lock.Encode(make([]byte, c.lock.Level())) }
func generatedOfNested(c *Chest) { c.trays[0].addToCoins(1) }
func generatedPointer(c *Chest)  { c.Spare().worth = 1 }
func generatedPointers(c *Chest) { c.Loose()[0].worth = 1 }
func decodingNewPart()           { new(Chest).Decode(nil) }
func literal(c *Chest) *Chest    { return &Chest{gold: c.gold, best: gem{worth: 1}, key: [8]byte{1}} }

func generatedIterator(c *Chest) {
	for g := range c.allLoose() {
		g.worth = 1
	}
}

func generatedCopyToSetter(c *Chest) {
	s := c.List()
	s[0] = 1
	c.setList(s)
}

func migrateChestV1(old *gem, next *Chest) { tools.Fill(next.list, old.worth) }
