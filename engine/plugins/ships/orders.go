package ships

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// An order is something that the tiller man obeys.
type order struct {
	keywords []uo.Keyword // by which a client knows it in any language
	phrases  []string     // for a client that has no file of them
	more     bool         // words may follow
	obey     func(s *ship, by *world.Mobile, rest string)
}

// orders returns all that there are.
func orders() []order {
	all := []order{
		{[]uo.Keyword{0x42}, []string{"set name"}, true, (*ship).christen},
		{[]uo.Keyword{0x43}, []string{"remove name"}, false, func(s *ship, by *world.Mobile, _ string) { s.christen(by, "") }},
		{[]uo.Keyword{0x44}, []string{"name"}, false, (*ship).tellName},
		{[]uo.Keyword{0x4F, 0x69}, []string{"stop", "furl sail"}, false, (*ship).stop},
		{[]uo.Keyword{0x68}, []string{"unfurl sail"}, false, sail(way{moving: true})},
		{[]uo.Keyword{0x49, 0x65}, []string{"starboard", "turn right"}, false, comeRound(1)},
		{[]uo.Keyword{0x4A, 0x66}, []string{"port", "turn left"}, false, comeRound(3)},
		{[]uo.Keyword{0x67}, []string{"come about", "turn around"}, false, comeRound(2)},
		{[]uo.Keyword{0x6A}, []string{"drop anchor", "lower anchor"}, false, (*ship).dropAnchor},
		{[]uo.Keyword{0x6B}, []string{"raise anchor", "lift anchor", "hoist anchor"}, false, (*ship).raiseAnchor},
		{[]uo.Keyword{0x60}, []string{"nav"}, false, (*ship).tellWaypoint},
		{[]uo.Keyword{0x61}, []string{"start"}, false, func(s *ship, by *world.Mobile, _ string) { s.follow(by, 0, false) }},
		{[]uo.Keyword{0x62}, []string{"continue"}, false, func(s *ship, by *world.Mobile, _ string) { s.follow(by, s.waypoint, false) }},
		{[]uo.Keyword{0x63}, []string{"goto"}, true, func(s *ship, by *world.Mobile, n string) { s.follow(by, waypointIn(n), false) }},
		{[]uo.Keyword{0x64}, []string{"single"}, true, func(s *ship, by *world.Mobile, n string) { s.follow(by, waypointIn(n), true) }},
	}
	for bearing, b := range [...]struct { // clockwise from the bow
		names            []string
		full, slow, once uo.Keyword
	}{
		{[]string{"forward"}, 0x45, 0x52, 0x5A},
		{[]string{"forward right"}, 0x4C, 0x55, 0x5D},
		{[]string{"right", "drift right"}, 0x48, 0x51, 0x59},
		{[]string{"back right", "backward right", "backwards right"}, 0x4E, 0x56, 0x5E},
		{[]string{"back", "backward", "backwards"}, 0x46, 0x53, 0x5B},
		{[]string{"back left", "backward left", "backwards left"}, 0x4D, 0x57, 0x5F},
		{[]string{"left", "drift left"}, 0x47, 0x50, 0x58},
		{[]string{"forward left"}, 0x4B, 0x54, 0x5C},
	} {
		var slowly, once []string
		for _, name := range b.names {
			slowly, once = append(slowly, "slow "+name), append(once, name+" one", "one "+name)
		}
		d := uo.Direction(bearing)
		all = append(all,
			order{[]uo.Keyword{b.slow}, slowly, false, sail(way{moving: true, bearing: d, slow: true})},
			order{[]uo.Keyword{b.once}, once, false, sail(way{moving: true, bearing: d, slow: true, once: true})},
			order{[]uo.Keyword{b.full}, b.names, false, sail(way{moving: true, bearing: d})},
		)
	}
	return all
}

// orderIn returns the order that a line is, or nil, and the words that follow it. The words
// count for more than the keywords, of which a client may find several in one line.
func (st *state) orderIn(line world.Speech) (found *order, rest string) {
	words := strings.Fields(strings.TrimRight(line.Text, ".!"))
	for i := range st.orders {
		o := &st.orders[i]
		for _, phrase := range o.phrases {
			n := strings.Count(phrase, " ") + 1
			if (len(words) == n || o.more && len(words) > n) && strings.EqualFold(strings.Join(words[:n], " "), phrase) {
				return o, strings.Join(words[n:], " ")
			}
		}
		if found == nil && slices.ContainsFunc(o.keywords, line.Has) {
			found = o
			rest = strings.Join(words[min(strings.Count(o.phrases[0], " ")+1, len(words)):], " ")
		}
	}
	return found, rest
}

// commanding is what anyone aboard may do, and a ghost too, who would otherwise be lost at sea.
func (s *ship) commanding(by *world.Mobile) act.Action {
	return act.Action{Name: "ships.command", Target: s.Item(), Range: world.AnyRange, WhileDead: true, Check: func() error {
		if !s.carries(by) {
			return world.Denied("You must be aboard to command the ship.")
		}
		return nil
	}}
}

// command has the ship do something for one who may command it.
func (s *ship) command(by *world.Mobile, obey func()) {
	act.Do(by, s.commanding(by), func() error {
		s.use(by)
		obey()
		return nil
	})
}

// mayGo reports whether the anchor is up, and says so if not.
func (s *ship) mayGo(by *world.Mobile) bool {
	if s.anchored {
		s.answer(by, "Ar, the anchor is down sir!")
	}
	return !s.anchored
}

func sail(w way) func(*ship, *world.Mobile, string) {
	return func(s *ship, by *world.Mobile, _ string) {
		if s.mayGo(by) {
			next := w
			next.turn = s.way.turn
			s.proceed(next)
			s.answer(by, "Aye aye sir.")
		}
	}
}

func comeRound(quarters int) func(*ship, *world.Mobile, string) {
	return func(s *ship, by *world.Mobile, _ string) {
		next := s.way
		next.turn, next.piloted = (next.turn+quarters)&3, false
		if s.mayGo(by) {
			s.proceed(next)
			s.answer(by, "Aye aye sir.")
		}
	}
}

func (s *ship) stop(by *world.Mobile, _ string) {
	if !s.underWay() {
		s.answer(by, "Er, the ship is not moving sir.")
		return
	}
	s.halt()
	s.answer(by, "Aye aye sir.")
}

func (s *ship) dropAnchor(by *world.Mobile, _ string) {
	if s.anchored {
		s.answer(by, "Ar, the anchor was already dropped sir.")
		return
	}
	s.halt()
	s.setAnchored(true)
	s.answer(by, "Ar, anchor dropped sir.")
}

func (s *ship) raiseAnchor(by *world.Mobile, _ string) {
	if !s.anchored {
		s.answer(by, "Ar, the anchor has not been dropped sir.")
		return
	}
	s.setAnchored(false)
	s.answer(by, "Ar, anchor raised sir.")
}

const longestName = 40

func (s *ship) christen(by *world.Mobile, name string) {
	switch {
	case !s.opensTo(by):
		s.answer(by, "Arr! Only one with a key may change the ship's name!")
	case utf8.RuneCountInString(name) > longestName:
		s.answer(by, "Ar, no bow has room for over 40 letters, sir.")
	default:
		s.setName(name)
		s.tellName(by, "")
	}
}

func (s *ship) tellName(by *world.Mobile, _ string) {
	if s.name == "" {
		s.answer(by, "Ar, this ship has no name.")
	} else {
		s.answer(by, "This is the "+s.name+", sir.")
	}
}
