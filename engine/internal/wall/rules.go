package wall

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

//go:generate go tool github.com/uokit/uokit/gen

// Parts returns the types of part that the package saves.
func Parts() []*world.PartType { return savedParts() }

// A savedRule is one row of the table of staff's rules, under the text of its range.
//
//uokit:saved engine.firewall_rule v1 worldloaded=restore
type savedRule struct {
	world.WorldPart
	addresses  string
	expires    time.Time
	reason, by string
}

func (r *savedRule) restore() {
	addresses, err := firewall.ParseRange(r.addresses)
	if err != nil {
		r.World().Logger().Error("a saved rule of the firewall cannot be read", "error", err)
		return
	}
	w, _ := world.Service[*Wall](r.World())
	w.enforce(firewall.Rule{Range: addresses, Expires: r.expires, Reason: r.reason, By: r.by})
}

func (w *Wall) table() world.Table[string, *savedRule] {
	return world.TableOf[string, *savedRule](w.world, "engine.firewall")
}

// Add saves a rule and enforces it, in place of any for the same range.
func (w *Wall) Add(rule firewall.Rule) error {
	rule.Expires = rule.Expires.UTC() // as it will load
	switch {
	case !rule.Range.IsValid():
		return errors.New("a rule of the firewall needs a range")
	case !rule.Expires.IsZero() && !rule.Expires.After(w.world.WallTime()):
		return fmt.Errorf("the rule for %v has expired already", rule.Range)
	}
	key := rule.Range.String()
	if err := w.table().Put(key, &savedRule{addresses: key, expires: rule.Expires, reason: rule.Reason, by: rule.By}); err != nil {
		return err
	}
	w.enforce(rule)
	return nil
}

// sweepPause is how long an expired rule may stay in the save.
const sweepPause = time.Hour

func (w *Wall) enforce(rule firewall.Rule) {
	w.rules.Add(rule)
	if !rule.Expires.IsZero() && !w.sweep.Running() {
		w.sweep = world.Every(w.world, sweepPause, w.expire)
	}
}

func (w *Wall) expire() {
	for _, rule := range w.rules.Expire(w.world.WallTime()) {
		w.table().Delete(rule.Range.String())
	}
}

// Remove deletes the rule for exactly this range, and reports whether one was in force.
func (w *Wall) Remove(r firewall.Range) bool {
	saved := w.table().Get(r.String())
	w.table().Delete(r.String())
	return w.rules.Remove(r) && (saved.expires.IsZero() || saved.expires.After(w.world.WallTime()))
}

// Rules returns those in force, in order of address.
func (w *Wall) Rules() []firewall.Rule { return w.rules.Active(w.world.WallTime()) }
