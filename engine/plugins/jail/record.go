package jail

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
)

const (
	mostTerms     = 50 // on a record; the oldest give way
	longestReason = 200
	mostTime      = 10 * 365 * day // of a term
	day           = 24 * time.Hour
)

// A Term is one entry of an account's record.
type Term struct {
	Began  time.Time
	Length time.Duration
	Reason string // which the prisoner is shown
	By     string // who gave it, for the staff's eyes
	// EndedBy is who cut it short, by a release or by another term. It is empty if no one did.
	EndedBy string
}

// record is on an account that has been in jail.
//
//uokit:saved jail.record v1
type record struct {
	world.AccountPart
	terms   []Term
	release world.WallTimer `save:"fire=settle"` // runs during a term
}

func (r *record) settle() {
	for m := range r.Account().Characters() {
		stateOf(r.World()).settle(m)
	}
}

// cutShort ends the term that is running, if there is one.
func (r *record) cutShort(by string) {
	if i := len(r.terms) - 1; r.release.Running() {
		latest := r.terms[i]
		latest.EndedBy = by
		r.setTermsAt(i, latest)
		r.stopRelease()
	}
}

// Record returns a new list of an account's terms, oldest first.
func Record(a *world.Account) []Term {
	if r := world.PartOf[*record](a); r != nil {
		return slices.Clone(r.terms)
	}
	return nil
}

// Remaining returns how long an account has yet to serve, which is zero if it is free.
func Remaining(a *world.Account) time.Duration {
	if r := world.PartOf[*record](a); r != nil && r.release.Running() {
		return max(r.release.Due().Sub(a.World().WallTime()), time.Nanosecond)
	}
	return 0
}

// NextTerm returns the length that an account's next term has by default. It panics without the plugin.
func NextTerm(a *world.Account) time.Duration {
	st := listed.State[*state](a.World(), Name)
	length := min(st.FirstTerm, st.LongestTerm)
	for range Record(a) {
		length = min(2*length, st.LongestTerm)
	}
	return length
}

// Imprison begins a term for a player's account, in place of any that it is serving. A zero
// Length is that of [NextTerm], and a zero Began is now. It panics without the plugin.
func Imprison(a *world.Account, t Term) error {
	st := listed.State[*state](a.World(), Name)
	switch {
	case st.region == nil:
		return errors.New("the shard has no place for the classic jail: set jail.map, jail.area and jail.cells")
	case a.Access() > world.AccessPlayer:
		return errors.New("staff cannot be jailed")
	case t.Length < 0 || t.Length > mostTime:
		return errors.New("a term is at most ten years")
	case utf8.RuneCountInString(t.Reason) > longestReason:
		return fmt.Errorf("a reason has at most %d characters", longestReason)
	}
	r, err := world.EnsurePart[*record](a)
	if err != nil {
		return err
	}
	t.Began, t.Length, t.Reason = cmp.Or(t.Began, st.world.WallTime()), cmp.Or(t.Length, NextTerm(a)), cmp.Or(t.Reason, "none was given")
	r.cutShort(t.By)
	r.setTerms(slices.Concat(r.terms[max(0, len(r.terms)+1-mostTerms):], []Term{t}))
	r.startRelease(t.Began.Add(t.Length))
	r.settle()
	return nil
}

// Release ends an account's term, and notes on its record who did. It fails if the account is free.
func Release(a *world.Account, by string) error {
	if Remaining(a) == 0 {
		return errors.New("that player is not in jail")
	}
	r := world.PartOf[*record](a)
	r.cutShort(by)
	r.settle()
	return nil
}
