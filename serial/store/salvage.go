package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/memfs"
	"github.com/uokit/uokit/serial/internal/savedir"
)

// A Spare is a folder that holds an earlier copy of a store. It may be damaged too.
type Spare struct {
	Name string // for reports
	FS   FS
	Dir  string
}

// Remains are what could be read of a damaged store.
type Remains struct {
	// Records holds a put for each record. Its Clock is the store's or, if that is
	// lost, the base's.
	Records Batch
	// Faults lists the damage, in the order in which the files apply.
	Faults []Fault
	// HeadLost says that the store's head is of no use. With it go the Clock, and the
	// means to tell whether a whole log is missing.
	HeadLost bool
	// Base names the first spare that is sound, if the damage called for one.
	Base string
	// Stale lists the records that were taken from Base, and may have changed since.
	Stale []Key
}

// Scan calls fn for each record, as [Store.Scan] does.
func (r *Remains) Scan(fn func(Key, []byte) error) error {
	return r.Records.each(func(e *entry) error { return fn(e.key(), e.value) })
}

// A Fault is one damaged stretch of a file.
type Fault struct {
	File         string // its name in the folder
	Offset, Size int64  // the size is zero if it is unknown
	// Mended says that nothing is lost. Spare then names the copy that had the
	// same bytes, unless the rest of the store was enough.
	Mended bool
	Spare  string
	// Snapshot says that the stretch held whole records. Otherwise it held changes,
	// whose records are as they were before, unless a later commit wrote them again.
	Snapshot bool
	// First and Last bound the IDs of what is lost. For changes they come from a
	// header that can no longer be checked.
	First, Last uint64
}

// Salvage reads the most that it can of the store in dir, and changes nothing.
// Spares go from the newest to the oldest, and are asked for only as needed.
//
// A damaged stretch is first looked for in the spares, where its checksums prove
// that the bytes are the same. A single wrong byte is put right by its checksum.
// Failing both, records that a snapshot has lost are taken from the first sound spare,
// and a commit that a log has lost is left out. The later commits still apply, so
// records may then be of different moments.
func Salvage(dir string, spares iter.Seq[Spare], o Options) (*Remains, error) {
	v := salvage{Store: &Store{dir: filepath.Clean(dir), opts: o.withDefaults()}, spares: spares, Remains: new(Remains)}
	v.opts.ReadOnly = true
	if err := v.run(); err != nil {
		return nil, fmt.Errorf("salvage %s: %w", dir, err)
	}
	return v.Remains, nil
}

// salvage is one call of Salvage. Its Store is never open.
type salvage struct {
	*Store
	*Remains
	spares iter.Seq[Spare]
	base   *Store // nil unless it is needed and there is one
	sought bool   // whether the base has been looked for
	files  []*wreck
}

func (v *salvage) run() error {
	defer func() {
		if v.base != nil {
			_ = v.base.Close() // it was only read
		}
	}()
	if err := v.survey(); err != nil {
		return err
	}
	v.mend()
	var runs []segment
	var lost []Fault
	for _, w := range v.files {
		faults := w.faults()
		v.Faults, runs = append(v.Faults, faults...), append(runs, w.runs())
		lost = append(lost, slices.DeleteFunc(faults, func(f Fault) bool { return f.Mended || !f.Snapshot })...)
	}
	fill, err := v.fill(lost)
	if err != nil {
		return err
	}
	return mergeAll().run(append([]segment{fill}, runs...), func(e *entry) error {
		if v.Records.Put(e.key(), e.value); e.age == 0 && len(fill.blocks) > 0 {
			v.Stale = append(v.Stale, e.key())
		}
		return nil
	})
}

// survey decides which files make up the store, and reads them.
func (v *salvage) survey() error {
	entries, err := v.opts.FS.ReadDir(v.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	head, err := v.load()
	v.state.release()
	if errors.Is(err, ErrNewerFormat) || errors.Is(err, ErrRestoring) || errors.Is(err, fs.ErrPermission) {
		return err
	}
	damage, ok := errors.AsType[*DamageError](err)
	suspect := ok && filepath.Base(damage.File) == savedir.Head
	if corrected, at, ok := correct(head, 0); ok {
		head, suspect = corrected, false
		v.Faults = append(v.Faults, Fault{File: savedir.Head, Offset: int64(at), Size: 1, Mended: true})
	}
	st, err := decodeHead(v.path(savedir.Head), head)
	if errors.Is(err, ErrNewerFormat) {
		return err
	}
	v.Records.Clock = st.clock
	if err == nil && !suspect && !overtaken(st, entries) {
		for _, seg := range st.files {
			v.files = append(v.files, v.read(seg))
		}
		return nil
	}
	v.files, v.Faults, v.HeadLost = v.guess(entries), nil, true
	if v.findBase() {
		v.Records.Clock = max(v.Records.Clock, v.base.Clock())
	}
	return nil
}

// overtaken reports whether a head is an old copy, whose files a later snapshot has replaced.
func overtaken(st state, entries []fs.DirEntry) bool {
	return slices.ContainsFunc(st.files, func(seg segment) bool { return !savedir.Has(entries, seg.name()) }) &&
		slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
			kind, number, _ := savedir.ParseDataName(e.Name())
			return kind == savedir.Snapshot && number >= st.next
		})
}

// guess lists the files without a head: the newest snapshot that was finished, and every
// log. A log that the snapshot holds already does no harm, since all later ones follow it.
func (v *salvage) guess(entries []fs.DirEntry) []*wreck {
	var snapshot *wreck
	var logs []*wreck
	for _, e := range entries {
		switch kind, number, _ := savedir.ParseDataName(e.Name()); kind {
		case savedir.Log:
			logs = append(logs, v.read(segment{kind: kind, number: number}))
		case savedir.Snapshot:
			if w := v.read(segment{kind: kind, number: number}); snapshot == nil || w.finished() && w.number > snapshot.number {
				snapshot = w
			}
		}
	}
	slices.SortFunc(logs, func(a, b *wreck) int { return cmp.Compare(a.number, b.number) })
	switch {
	case snapshot != nil:
	case len(logs) > 0 && logs[0].number == 1: // the store has never had one
		return logs
	default:
		snapshot = newWreck(segment{kind: savedir.Snapshot}, nil)
	}
	return append([]*wreck{snapshot}, logs...)
}

func (v *salvage) read(listed segment) *wreck {
	return newWreck(listed, readWhatIsLeft(v.opts.FS, v.path(listed.name()), listed.size))
}

// readWhatIsLeft returns a file, up to a limit unless that is zero, with zeros for the sectors that cannot be read.
func readWhatIsLeft(fsys FS, path string, limit int64) []byte {
	f, err := fsys.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil || info.IsDir() {
		return nil
	}
	const sector = 4096
	data := make([]byte, min(info.Size(), cmp.Or(limit, math.MaxInt64)))
	for at := 0; at < len(data); at += sector - at%sector {
		n, _ := f.ReadAt(data[at:], int64(at))
		at += n
	}
	return data
}

// mend fills the gaps in the files from the spares.
func (v *salvage) mend() {
	open := func() bool { return slices.ContainsFunc(v.files, (*wreck).broken) }
	if !open() {
		return
	}
	for spare := range v.spares {
		for _, w := range v.files {
			if w.broken() {
				w.patch(readWhatIsLeft(spare.FS, filepath.Join(spare.Dir, w.name()), 0), spare.Name, false)
			}
		}
		if !open() {
			return
		}
	}
	for _, w := range v.files {
		w.correct()
	}
	if !open() || !v.findBase() {
		return
	}
	// The base's last log may have only the start of a gap. No later checksum proves that start, so the files before it must agree.
	theirs := v.base.state.files
	if n := len(theirs); n > 0 && n <= len(v.files) && slices.EqualFunc(theirs[:n-1], v.files[:n-1], func(a segment, b *wreck) bool { return a.sum == b.sum }) {
		if w := v.files[n-1]; w.name() == theirs[n-1].name() {
			w.patch(readWhatIsLeft(v.base.opts.FS, theirs[n-1].file.path, theirs[n-1].size), v.Base, true)
		}
	}
}

// findBase opens the first spare that is sound, and reports whether there is one.
func (v *salvage) findBase() bool {
	if v.sought {
		return v.base != nil
	}
	v.sought = true
	for spare := range v.spares {
		if s, err := Open(spare.Dir, Options{FS: spare.FS, Logger: v.opts.Logger, ReadOnly: true}); err == nil {
			v.base, v.Base = s, spare.Name
			return true
		}
	}
	return false
}

// fill returns a run of the base's records that lie in the snapshot's gaps.
func (v *salvage) fill(lost []Fault) (segment, error) {
	run := (&segment{file: &handle{File: new(memfs.File)}}).start()
	if len(lost) == 0 || !v.findBase() {
		return run, nil
	}
	w := runWriter{level: zstd.SpeedFastest}
	w.begin(&run, nil)
	err := v.base.Scan(func(k Key, value []byte) error {
		for len(lost) > 0 && lost[0].Last < k.ID {
			lost = lost[1:]
		}
		if len(lost) == 0 || k.ID < lost[0].First {
			return nil
		}
		return w.add(&entry{id: k.ID, slot: k.slot(), put: true, value: value})
	})
	if err == nil {
		err = w.end()
	}
	return run, err
}
