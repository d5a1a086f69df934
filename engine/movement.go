package engine

import (
	"cmp"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/internal/pace"
	"github.com/uokit/uokit/engine/internal/view"
)

// MovementSettings are the section [movement].
type MovementSettings struct {
	// Default false.
	Unthrottled bool `help:"Let players move as fast as their clients ask, and report no one. Staff always may."`
	// Default 200 ms.
	Credit time.Duration `help:"How far ahead of the legal pace a step may run. Earlier ones wait in a queue. It absorbs jitter, and is all that a cheat can gain." min:"10ms" max:"5s"`
	// Default 6.
	SoftLimit int `help:"The number of waiting steps that is evidence of cheating, however bad the link. An honest client has at most 5 unanswered." min:"6" max:"100"`
	// Default 10, or SoftLimit if that is more.
	HardLimit int `help:"The most steps that may wait. One more is refused, and empties the queue." min:"6" max:"100"`
}

func (m *MovementSettings) fillDefaults() {
	m.Credit = cmp.Or(m.Credit, 200*time.Millisecond)
	m.SoftLimit = cmp.Or(m.SoftLimit, 6)
	m.HardLimit = cmp.Or(m.HardLimit, max(10, m.SoftLimit))
}

func (m *MovementSettings) checkLimits() error {
	if m.SoftLimit > m.HardLimit {
		return fmt.Errorf("it must not exceed movement.hard_limit, which is %d", m.HardLimit)
	}
	return nil
}

func (s *Shard) pacing() view.Pacing {
	set := s.cfg.Settings.Movement
	return view.Pacing{
		Off: set.Unthrottled, Ticks: s.cfg.Clock.Ticks,
		Limits: pace.Limits{Credit: set.Credit, Soft: set.SoftLimit, Hard: set.HardLimit},
	}
}
