package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// Open opens the store in dir and locks it, or creates an empty one if the
// folder is absent or empty. It checks every committed byte.
//
// What a crash left of an unfinished commit is dropped, with a line in the log.
// Any other fault in the files is a [*DamageError], and changes nothing. See
// also [ErrLocked], [ErrNoStore] and [ErrRestoring].
func Open(dir string, o Options) (*Store, error) {
	s := &Store{dir: filepath.Clean(dir), opts: o.withDefaults(), writer: runWriter{level: zstd.SpeedFastest}}
	open := s.openForWriting
	if o.ReadOnly {
		open = s.openForReading
	}
	err := open()
	if IsDamage(err) {
		return nil, fmt.Errorf("open %s: %w; salvage the save, or restore a backup", dir, err)
	} else if err != nil {
		return nil, fmt.Errorf("open %s: %w", dir, err)
	}
	return s, nil
}

func (s *Store) openForWriting() (err error) {
	fsys := s.opts.FS
	s.lock, err = fsys.Lock(s.path(savedir.Lock))
	if errors.Is(err, fs.ErrNotExist) {
		if err := savedir.MkdirAll(fsys, s.dir); err != nil {
			return err
		}
		s.lock, err = fsys.Lock(s.path(savedir.Lock))
	}
	if err != nil {
		return err
	}
	if _, err = s.load(); errors.Is(err, ErrNoStore) {
		err = s.create()
	}
	if err != nil {
		return errors.Join(err, s.lock.Close())
	}
	// The last writer may have died between renaming the head and syncing it.
	s.next, s.untidy, s.doubtful = s.state.next, true, fsys.SyncDir(s.dir) != nil
	s.tryTidy()
	return nil
}

func (s *Store) create() error {
	// The folder itself may not be durable yet, whoever made it.
	if err := savedir.MkdirAll(s.opts.FS, s.dir); err != nil {
		return err
	}
	return s.publish(state{next: 1})
}

// openForReading loads the store, again if a writer changed it meanwhile.
func (s *Store) openForReading() error {
	const attempts = 100
	for attempt := 1; ; attempt++ {
		head, err := s.load()
		if err == nil || attempt == attempts || !s.headChanged(head) {
			return err
		}
	}
}

func (s *Store) headChanged(head []byte) bool {
	now, err := s.readHead()
	return err == nil && !bytes.Equal(now, head)
}

func (s *Store) readHead() ([]byte, error) {
	f, err := s.opts.FS.OpenFile(s.path(savedir.Head), os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.NewSectionReader(f, 0, maxHead))
	return head, errors.Join(err, f.Close())
}

// load sets the state from the folder. It returns the head that it went by.
func (s *Store) load() (head []byte, err error) {
	entries, err := s.opts.FS.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if savedir.Has(entries, savedir.Incoming) {
		return nil, ErrRestoring
	}
	head, err = s.readHead()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, s.explainMissingHead(entries)
	} else if err != nil {
		return nil, err
	}
	st, err := decodeHead(s.path(savedir.Head), head)
	if err != nil {
		return head, err
	}
	flag := os.O_RDWR
	if s.opts.ReadOnly {
		flag = os.O_RDONLY
	}
	// All are opened first, which leaves a compaction the least time to pull one away.
	err = s.openFiles(st.files, flag)
	for i := 0; err == nil && i < len(st.files); i++ {
		var verified segment
		if verified, err = st.files[i].verify(); err == nil {
			st.files[i] = verified
		}
	}
	if err == nil {
		err = s.checkTail(&st, head, entries)
	}
	if err != nil {
		st.release()
		return head, err
	}
	s.state = st
	return head, nil
}

// explainMissingHead tells a folder that is fit for a new store from one that
// has lost its head, or is someone else's.
func (s *Store) explainMissingHead(entries []fs.DirEntry) error {
	for _, e := range entries {
		if name := e.Name(); name != savedir.Lock && name != savedir.NextHead && !savedir.IsClutter(name) {
			return damaged(s.path(savedir.Head), 0, "the file is missing, and a new save needs an empty folder, but this one holds %s", name)
		}
	}
	return ErrNoStore
}

// openFiles opens the files that a head lists, and checks their sizes. The flag is for the log that grows.
func (s *Store) openFiles(files []segment, growing int) error {
	grows := func(i int) bool { return i == len(files)-1 && files[i].kind == savedir.Log }
	for i := range files {
		flag, path := os.O_RDONLY, s.path(files[i].name())
		if grows(i) {
			flag = growing
		}
		var err error
		if files[i].file, err = openHandle(s.opts.FS, path, flag); errors.Is(err, fs.ErrNotExist) {
			return missing(path)
		} else if err != nil {
			return err
		}
	}
	for i, seg := range files {
		info, err := seg.file.Stat()
		if err != nil {
			return err
		}
		if size := info.Size(); size < seg.size || size > seg.size && !grows(i) {
			return damaged(seg.file.path, min(size, seg.size), "the file has %d bytes, but %d were committed", size, seg.size)
		}
	}
	return nil
}

// checkTail looks at what was logged after the head's commit. A crash leaves at
// most one commit there, so more mean that the head is an old copy.
func (s *Store) checkTail(st *state, head []byte, entries []fs.DirEntry) error {
	var logs []segment
	if last := st.lastLog(); last != nil {
		logs = append(logs, segment{file: last.file, size: last.size, sum: last.sum})
	}
	for _, e := range entries {
		kind, number, _ := savedir.ParseDataName(e.Name())
		if number < st.next {
			continue
		}
		if kind == savedir.Snapshot && st.lastLog() == nil { // no compaction starts without a log
			return damaged(s.path(savedir.Head), 0, "the file is older than %s", s.path(e.Name()))
		}
		if kind != savedir.Log {
			continue
		}
		h, err := openHandle(s.opts.FS, s.path(e.Name()), os.O_RDONLY)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		defer h.release()
		logs = append(logs, (&segment{kind: kind, number: number, file: h}).start())
	}

	var torn []tail
	commits := 0
	for _, log := range logs {
		t, err := readTail(log)
		if err != nil {
			return err
		}
		if t.bytes > 0 {
			torn, commits = append(torn, t), commits+t.commits
		}
	}
	if len(torn) == 0 || s.opts.ReadOnly && s.headChanged(head) {
		return nil // with a writer at work, a tail is no sign of anything
	}
	if commits > 1 {
		return damaged(s.path(savedir.Head), 0, "the file is older than %s, which has later commits from offset %d", torn[0].path, torn[0].offset)
	}
	message := "dropping the torn tail of an unfinished commit"
	if s.opts.ReadOnly {
		message = "ignoring the tail of an unfinished commit"
	}
	for _, t := range torn {
		s.opts.Logger.Warn(message, "file", t.path, "offset", t.offset, "bytes", t.bytes)
	}
	return nil
}

// tail is what lies past the committed part of a log.
type tail struct {
	path          string
	offset, bytes int64
	commits       int // how many whole ones it holds
}

// readTail reads on from the end of log, which must list no blocks.
func readTail(log segment) (tail, error) {
	info, err := log.file.Stat()
	if err != nil || info.Size() <= log.size {
		return tail{}, err
	}
	t := tail{path: log.file.path, offset: log.size, bytes: info.Size() - log.size}
	_ = log.readTo(info.Size()) // a tail may hold anything, even sectors that cannot be read
	for _, b := range log.blocks {
		if b.flags&flagEnd != 0 {
			t.commits++
		}
	}
	return t, nil
}
