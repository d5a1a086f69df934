package wall

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

//go:generate go tool github.com/uokit/uokit/gen

// Parts returns the types of part that the package saves.
func Parts() []*world.PartType { return savedParts() }

// A savedRule is one row of the table of staff's rules, under the text of its range.
// Its timer ends it, so that a rule which was made under a wrong clock lasts as long as was meant.
//
//uokit:saved engine.firewall_rule v2 worldloaded=restore
type savedRule struct {
	world.WorldPart
	addresses  string
	reason, by string
	end        world.WallTimer `save:"fire=lapse"`
}

func migrateSavedRuleV1(old *savedRuleV1, next *savedRuleV2) {
	if !old.expires.IsZero() {
		next.startEnd(old.expires)
	}
}

func (r *savedRule) wall() *Wall {
	w, _ := world.Service[*Wall](r.World())
	return w
}

func (r *savedRule) restore() {
	addresses, err := firewall.ParseRange(r.addresses)
	if err != nil {
		r.World().Logger().Error("a saved rule of the firewall cannot be read", "error", err)
	} else if r.inForce() {
		r.wall().enforce(addresses, r)
	}
}

func (w *Wall) enforce(r firewall.Range, saved *savedRule) {
	if delete(w.timed, r); saved.end.Running() {
		w.timed[r] = saved
	}
	w.rules.Add(firewall.Rule{Range: r, Reason: saved.reason, By: saved.by})
}

func (r *savedRule) inForce() bool {
	return !r.end.Running() || r.end.Due().After(r.World().WallTime())
}

func (r *savedRule) lapse() {
	if addresses, err := firewall.ParseRange(r.addresses); err == nil {
		r.wall().Remove(addresses)
	}
}

func (w *Wall) table() world.Table[string, *savedRule] {
	return world.TableOf[string, *savedRule](w.world, "engine.firewall")
}

// Add saves a rule and enforces it, in place of any for the same range.
func (w *Wall) Add(rule firewall.Rule) error {
	switch {
	case !rule.Range.IsValid():
		return errors.New("a rule of the firewall needs a range")
	case !rule.Expires.IsZero() && !rule.Expires.After(w.world.WallTime()):
		return fmt.Errorf("the rule for %v has expired already", rule.Range)
	}
	saved := &savedRule{addresses: rule.Range.String(), reason: rule.Reason, by: rule.By}
	if !rule.Expires.IsZero() {
		saved.startEnd(rule.Expires)
	}
	if err := w.table().Put(saved.addresses, saved); err != nil {
		return err
	}
	w.enforce(rule.Range, saved)
	return nil
}

// Remove deletes the rule for exactly this range, and reports whether one was in force.
func (w *Wall) Remove(r firewall.Range) bool {
	saved := w.table().Get(r.String())
	inForce := w.rules.Remove(r) && saved.inForce()
	w.table().Delete(r.String())
	delete(w.timed, r)
	return inForce
}

// Rule returns the one in force for exactly this range, or the zero Rule.
func (w *Wall) Rule(r firewall.Range) firewall.Rule {
	saved := w.table().Get(r.String())
	if saved == nil || !saved.inForce() {
		return firewall.Rule{}
	}
	return firewall.Rule{Range: r, Expires: saved.end.Due(), Reason: saved.reason, By: saved.by}
}

// Rules returns those in force, in order of address.
func (w *Wall) Rules() []firewall.Rule {
	rules, now := w.rules.Active(time.Time{}), w.world.WallTime()
	for i, rule := range rules {
		if saved := w.timed[rule.Range]; saved != nil {
			rules[i].Expires = saved.end.Due()
		}
	}
	return slices.DeleteFunc(rules, func(r firewall.Rule) bool { return !r.Expires.IsZero() && !r.Expires.After(now) })
}
