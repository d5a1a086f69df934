package saving

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// Rescue writes the whole world to an archive in the first folder that takes one,
// after [Saver.Finish] has failed to commit. It returns an error that says how that went.
func (s *Saver) Rescue() error {
	if s.store == nil || s.fault == nil {
		return nil
	}
	s.beginRewrite()
	s.encodeRest()
	s.recoverUnencoded()
	s.stage = failed
	dirs := []string{BackupDir(s.cfg.Dir), "/var/tmp", os.TempDir(), "/dev/shm"} // the last is memory, and so never the full disk
	if s.cfg.Rescue != "" {
		dirs = slices.Insert(dirs, 0, s.cfg.Rescue)
	}
	var faults []error
	for _, dir := range dirs {
		path, err := s.rescueTo(dir)
		if err == nil {
			s.cfg.Logger.Error("the world could not be saved, and has been written elsewhere", "path", path)
			return fmt.Errorf("the whole world is in %s: copy that to a safe place, mend the disk, and before the next start run: save restore %[1]s", path)
		}
		faults = append(faults, err)
	}
	return fmt.Errorf("nor could the world be written elsewhere: %w", errors.Join(faults...))
}

func (s *Saver) rescueTo(parent string) (path string, err error) {
	disk, now := cmp.Or[store.FS](s.cfg.FS, store.OSFS{}), s.world.WallTime()
	dir := filepath.Join(parent, "uokit-rescue-"+rand.Text()[:8]) // a new one, since others can write beside it
	if err := disk.Mkdir(dir); err != nil {
		return "", err
	}
	defer func() { _ = disk.Remove(dir) }() // if it is empty
	scratch := filepath.Join(dir, "save")
	st, err := store.Open(scratch, store.Options{FS: disk, Logger: s.cfg.Logger})
	if err == nil {
		o := s.archiveOptions()
		path = filepath.Join(dir, archive.ManualName(now, o.Format))
		if err = st.Replace(&s.batch); err == nil && archive.WriteFile(context.Background(), st, path, now, o) != nil {
			return scratch, st.Close() // there is room for one copy only, and a folder can be restored too
		}
		err = errors.Join(err, st.Close())
	}
	entries, _ := disk.ReadDir(scratch)
	for _, e := range entries {
		_ = disk.Remove(filepath.Join(scratch, e.Name()))
	}
	_ = disk.Remove(scratch)
	return path, err
}
