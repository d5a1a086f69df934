package firewall

import (
	"cmp"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// A Rule blocks a range of addresses.
type Rule struct {
	Range   Range
	Expires time.Time // when it stops applying; zero is never
	Reason  string
	By      string // who made it
}

func (r Rule) expired(now time.Time) bool { return !r.Expires.IsZero() && !now.Before(r.Expires) }

// Rules is a set of rules, one for each range. Ranges may overlap. It reads no
// clock. The zero value is empty and ready, and must not be copied once in use.
type Rules struct {
	mu sync.RWMutex
	// A rule is filed under the smallest block that covers it, so a lookup costs
	// one probe for each size of block in use, however many rules there are.
	byHull map[netip.Prefix][]Rule
	sizes  [129]int // of the keys of byHull, counted by their bits
}

// Add adds a rule, in place of any for the same range. It ignores one whose
// range is zero.
func (s *Rules) Add(rule Rule) {
	if !rule.Range.IsValid() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	hull := rule.Range.hull()
	s.drop(hull, func(r Rule) bool { return r.Range == rule.Range })
	if s.byHull == nil {
		s.byHull = map[netip.Prefix][]Rule{}
	}
	if s.byHull[hull] == nil {
		s.sizes[hull.Bits()]++
	}
	s.byHull[hull] = append(s.byHull[hull], rule)
}

// Remove removes the rule for exactly this range, and reports whether there was one.
func (s *Rules) Remove(r Range) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.drop(r.hull(), func(rule Rule) bool { return rule.Range == r })
}

// Expire removes the rules that have expired, and returns them. Until then they
// match nothing, but take memory.
func (s *Rules) Expire(now time.Time) (expired []Rule) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for hull := range s.byHull {
		s.drop(hull, func(r Rule) bool {
			if r.expired(now) {
				expired = append(expired, r)
			}
			return r.expired(now)
		})
	}
	slices.SortFunc(expired, byRange)
	return expired
}

func (s *Rules) drop(hull netip.Prefix, unwanted func(Rule) bool) bool {
	before := len(s.byHull[hull])
	switch left := slices.DeleteFunc(s.byHull[hull], unwanted); len(left) {
	case before:
		return false
	case 0:
		delete(s.byHull, hull)
		s.sizes[hull.Bits()]--
	default:
		s.byHull[hull] = left
	}
	return true
}

// Match returns a rule that blocks addr at the given time, if there is one.
func (s *Rules) Match(addr netip.Addr, now time.Time) (Rule, bool) {
	addr = plain(addr)
	s.mu.RLock()
	defer s.mu.RUnlock()
	for bits := addr.BitLen(); bits >= 0; bits-- {
		if s.sizes[bits] == 0 {
			continue
		}
		for _, r := range s.byHull[netip.PrefixFrom(addr, bits).Masked()] {
			if r.Range.Contains(addr) && !r.expired(now) {
				return r, true
			}
		}
	}
	return Rule{}, false
}

// Active returns a new list of the rules that have not expired, in order of address.
func (s *Rules) Active(now time.Time) (active []Rule) {
	s.mu.RLock()
	active = slices.Grow(active, len(s.byHull))
	for _, rules := range s.byHull {
		active = append(active, rules...)
	}
	s.mu.RUnlock()
	active = slices.DeleteFunc(active, func(r Rule) bool { return r.expired(now) })
	slices.SortFunc(active, byRange)
	return active
}

func byRange(a, b Rule) int {
	return cmp.Or(a.Range.first.Compare(b.Range.first), a.Range.last.Compare(b.Range.last))
}
