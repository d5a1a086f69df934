package saving

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

// The auditor holds the records that were found changed without a Touch. Naming
// their fields takes their old bytes, so it is done off the loop, just before the
// commit that replaces those.
type auditor struct {
	due    bool
	found  []link.Drift
	frozen []drift
	faults []error // for a strict shard; written only while a commit is
}

// mostExplained bounds the lines and the reads of one commit.
const mostExplained = 5

type drift struct {
	link.Drift
	key store.Key
}

func (s *Saver) audit(slots int) (round bool) {
	return link.Of(s.world).Audit(slots, func(d link.Drift) {
		if len(s.auditor.found) < mostExplained {
			s.auditor.found = append(s.auditor.found, d)
		}
	})
}

func (s *Saver) explain(drifts []drift) {
	for _, d := range drifts {
		fields := "unknown"
		if s.store != nil {
			if old, ok, err := s.store.Get(d.key); err == nil && ok {
				fields = strings.Join(d.Schema.Diff(old, d.Data), ", ")
			}
		}
		s.cfg.Logger.Warn("a saved field changed without a Touch, and is saved late; use its generated setter",
			"type", d.Schema.Name, "field", fields, "id", world.ID(d.ID))
		if s.cfg.Strict {
			s.auditor.faults = append(s.auditor.faults, fmt.Errorf("%s of %v: field %s changed without a Touch", d.Schema.Name, world.ID(d.ID), fields))
		}
	}
}
