package archive

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// journalName is the file, beside the incoming save, that holds the journal.
const journalName = "journal"

// journal is what the end of a restore needs to know from its beginning.
type journal struct {
	Restored
	dropped string // the name of the source, if it lies in the save folder
}

// encode joins the fields with the one byte that no path has.
func (j journal) encode() string {
	return strings.Join([]string{j.From, j.SetAside, j.dropped}, "\x00")
}

func (r *restore) readJournal(path string) (j journal, err error) {
	const maxJournal = 1 << 20
	err = r.disk.read(path, func(src *io.SectionReader) error {
		p, err := io.ReadAll(io.LimitReader(src, maxJournal))
		if err != nil {
			return err
		}
		fields := strings.Split(string(p), "\x00")
		if len(fields) != 3 {
			return errors.New("it is malformed")
		}
		j = journal{Restored{From: fields[0], SetAside: fields[1]}, fields[2]}
		return nil
	})
	if err != nil {
		return journal{}, fmt.Errorf("read %s (remove its folder, and restore again): %w", path, err)
	}
	return j, nil
}

// settle finishes a restore that has been decided, and clears away one that has not.
func (r *restore) settle() error {
	// Whichever name the folder is seen under must be the one that a power cut leaves.
	if err := r.disk.SyncDir(r.save); err != nil {
		return err
	}
	entries, err := r.disk.entries(r.save)
	if err != nil {
		return err
	}
	staging, incoming := r.path(savedir.Staging), r.path(savedir.Incoming)
	if err := r.disk.removeAll(staging); err != nil || !savedir.Has(entries, savedir.Incoming) {
		return err
	}

	j, err := r.readJournal(filepath.Join(incoming, journalName))
	if err != nil {
		return err
	}
	if err := r.install(incoming); err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == j.dropped && mayBeArchive(e) }) {
		if err := r.moveAway(j.dropped); err != nil {
			return err
		}
	}
	if err := r.disk.SyncDir(r.save); err != nil {
		return err
	}
	if err := r.disk.Rename(incoming, staging); err != nil {
		return err
	}
	r.result = &j.Restored
	r.opts.Logger.Info("restored a save", "from", j.From, "set_aside", j.SetAside)
	return r.settle()
}

// install replaces the files of the save with those in incoming, which it
// leaves as they are.
func (r *restore) install(incoming string) error {
	old, err := r.saveFiles(r.save)
	if err != nil {
		return err
	}
	names, err := r.saveFiles(incoming)
	if err != nil {
		return err
	}
	for _, name := range old {
		if err := r.disk.Remove(r.path(name)); err != nil {
			return err
		}
	}
	for _, name := range names {
		from := filepath.Join(incoming, name)
		err := r.disk.read(from, func(src *io.SectionReader) error { return r.disk.linkOrCopy(from, r.path(name), src) })
		if err != nil {
			return err
		}
	}
	return nil
}

// moveAway moves a restored archive out of the save folder.
func (r *restore) moveAway(name string) error {
	_, _, err := r.disk.publishStamped(r.restoredFolder(), r.now, func(dir string) error {
		return r.disk.copy(r.path(name), filepath.Join(dir, name))
	})
	if err != nil {
		return err
	}
	return r.disk.Remove(r.path(name))
}
