package archive

import (
	"errors"
	"path/filepath"
	"strings"
	"time"
)

const (
	// damagedSuffix ends the name of a restore point that has been set aside.
	damagedSuffix = ".damaged"
	// keepDamaged is how long such a point stays to be looked at.
	keepDamaged = 7 * 24 * time.Hour
	// longestWrite is how long another process may be at work on an archive.
	longestWrite = time.Hour
)

// removeLitter removes what killed runs have left outside the folders of the periods.
func (r rollUp) removeLitter() error {
	return errors.Join(
		r.disk.sweep(r.folder(Replaced)),
		r.disk.sweep(r.restoredFolder()),
		r.removeStale(r.dir, manualLayout, unfinished, longestWrite),
		r.removeStale(r.folder(Point), stampLayout, damagedSuffix, keepDamaged),
	)
}

// removeStale removes what has a suffix, and is named for a time that is far from now.
func (r rollUp) removeStale(dir, layout, suffix string, life time.Duration) error {
	entries, err := r.disk.entries(dir)
	for _, e := range entries {
		stamp, _, _ := strings.Cut(e.Name(), ".")
		if made, badName := time.Parse(layout, stamp); badName == nil && strings.HasSuffix(e.Name(), suffix) && r.now.Sub(made).Abs() > life {
			err = errors.Join(err, r.disk.removeAll(filepath.Join(dir, e.Name())))
		}
	}
	return err
}
