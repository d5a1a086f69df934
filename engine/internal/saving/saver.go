// Package saving keeps a world in a store without stopping it.
//
// At each interval the world's changes are frozen, encoded in short slices on
// the loop, and committed by another goroutine. One commit is under way at a
// time. While it is slow or failing, changes gather in the world's journal, where
// a record is listed once however often it changes. If the files turn out to be
// damaged, the next commit is of the whole world, and takes their place.
package saving

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/timer"
)

// Config is how a world is saved.
type Config struct {
	Dir      string // the shard's folder; if it is empty, commits go nowhere
	FS       store.FS
	Interval time.Duration
	Audit    int // slots a second
	Strict   bool
	Rescue   string // the folder that Rescue tries first, if any
	Logger   *slog.Logger
	Ticks    func() time.Duration
	Backups  Backups
	Wake     func() // has the loop call Step; called from other goroutines
}

const (
	// slice is how long saving holds the loop at a time.
	slice = 500 * time.Microsecond
	// clockInterval is how often the time alone is committed in an idle world.
	clockInterval = time.Minute
	// warningPause is how often staff are reminded that saving fails.
	warningPause = time.Minute
)

type stage uint8

const (
	idle    stage = iota
	marking       // for a rewrite
	encoding
	writing
	failed // and to be written again at the next interval or request
)

// A Saver saves one world. Only the loop may call it.
type Saver struct {
	cfg     Config
	world   *world.World
	store   *store.Store // nil with no Dir
	schemas *schemas

	stage    stage
	due      bool
	batch    store.Batch
	written  chan result
	rewrite  rewrite
	verified world.Time // when the files were last read back

	waiting, served []waiter // for the next commit, and for the one under way
	fault           error    // of the latest commit
	warned          world.Time
	auditor         auditor
	backer          backer
	lease           lease
	lag             lag
	commits         uint64
}

// A result is how a commit went.
type result struct {
	err     error
	damaged bool // the files would not open, so that no commit to them is of use
}

type waiter struct {
	plugin timer.Tag
	done   func(error)
}

// Open locks the save, or makes one, and loads it into an empty world.
func Open(w *world.World, cfg Config) (*Saver, error) {
	s := &Saver{cfg: cfg, world: w, schemas: newSchemas(), written: make(chan result, 1)}
	if cfg.Dir == "" {
		return s, nil
	}
	err := s.recoverSave()
	if err != nil {
		return nil, err
	}
	if s.store, err = store.Open(SaveDir(cfg.Dir), store.Options{FS: cfg.FS, Logger: cfg.Logger}); store.IsDamage(err) {
		return nil, fmt.Errorf("%w\n%s\n%s", err, SalvageAdvice, RestoreAdvice(s.backer.folder, w.WallTime()))
	} else if err != nil {
		return nil, err
	}
	s.batch.Clock = s.store.Clock()
	kept, err := s.schemas.load(context.Background(), w, s.store)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("loading %s: %w", SaveDir(cfg.Dir), err), s.store.Close())
	}
	for _, k := range kept {
		if k.Discarded {
			cfg.Logger.Warn("saved data is discarded, as a plugin asks", "what", k.What, "count", k.Count)
			continue
		}
		cfg.Logger.Warn("saved data cannot be loaded, and is kept as it is", "what", k.What, "count", k.Count, "first", world.ID(k.First), "why", k.Why)
	}
	return s, nil
}

// Start begins the commits at intervals, the audit and the backups.
func (s *Saver) Start() {
	s.lag.clean, s.verified = s.cfg.Ticks(), s.world.Now()
	world.Every(s.world, s.cfg.Interval, func() { s.due = true })
	if s.cfg.Audit > 0 {
		world.Every(s.world, time.Second, func() { s.auditor.due = true })
	}
	s.SetSchedule(s.Schedule())
}

// Request asks for a commit of all changes so far. Done gets its outcome, on the loop.
func (s *Saver) Request(done func(error)) {
	s.waiting = append(s.waiting, waiter{link.Of(s.world).Running(), done})
}

// Step does one slice of work, and reports whether more is ready to be done.
func (s *Saver) Step() (busy bool) {
	if s.stage == writing {
		select {
		case r := <-s.written:
			s.conclude(r)
		default:
		}
	}
	s.collectBackup()
	asked := len(s.waiting) > 0
	if s.auditor.due && s.stage != encoding && s.stage != marking { // so that the two never share a slice
		s.auditor.due = false
		s.audit(s.cfg.Audit)
		return s.due || asked
	}
	switch {
	case s.stage == failed && (s.due || asked):
		s.due = false
		s.write(true)
	case s.stage == idle && (s.due || asked):
		s.due = false
		if asked || link.Of(s.world).Unsaved(false) || s.world.Now().Sub(world.Time(s.batch.Clock)) >= clockInterval {
			s.freeze(asked)
		} else {
			s.lag.clean = s.cfg.Ticks()
		}
	}
	if s.stage != marking && s.stage != encoding {
		return false
	}
	for began := s.cfg.Ticks(); !s.encodeSome(32); {
		if s.cfg.Ticks()-began >= slice {
			return true
		}
	}
	s.write(len(s.served) > 0)
	return false
}

// encodeSome deals with up to n more records, and reports whether the batch is complete.
func (s *Saver) encodeSome(n int) bool {
	if s.stage == encoding {
		return link.Of(s.world).WriteSome(n)
	}
	if link.Of(s.world).TouchSome(n) {
		s.freeze(true)
		s.schemas.putAll(&s.batch)
	}
	return false
}

func (s *Saver) encodeRest() {
	for !s.encodeSome(1 << 16) {
		continue
	}
}

func (s *Saver) freeze(all bool) {
	s.lag.frozen(s.cfg.Ticks())
	s.batch.Reset()
	s.batch.Clock = int64(s.world.Now())
	s.stage, s.served, s.waiting = encoding, s.waiting, nil
	for _, d := range s.auditor.found {
		s.auditor.frozen = append(s.auditor.frozen, drift{d, sink{s}.key(d.ID, d.Schema)})
	}
	s.auditor.found = nil
	link.Of(s.world).Freeze(sink{s}, all)
}

// write commits the batch on another goroutine. With verify set it then reads all the
// files back, as it does from time to time anyway.
func (s *Saver) write(verify bool) {
	s.stage = writing
	drifts := s.auditor.frozen
	s.auditor.frozen = nil
	if verify = verify || s.rewrite.active || s.world.Now().Sub(s.verified) >= verifyInterval; verify {
		s.verified = s.world.Now()
	}
	go func() {
		s.explain(drifts)
		s.written <- s.commit(verify)
		s.cfg.Wake()
	}()
}

func (s *Saver) commit(verify bool) (r result) {
	switch {
	case s.store == nil:
		return r
	case s.rewrite.active:
		s.recoverUnencoded()
		r.err = s.store.Replace(&s.batch)
	default:
		r.err = s.store.Commit(&s.batch)
		r.damaged = store.IsDamage(r.err)
	}
	if r.err == nil && verify {
		r.err = s.store.Verify()
		r.damaged = r.err != nil
	}
	return r
}

func (s *Saver) conclude(r result) {
	if r.damaged && !s.rewrite.active {
		s.noteDamage(r.err)
		return
	}
	err := r.err
	told := s.served
	s.stage, s.served = idle, nil
	switch {
	case err != nil:
		s.stage, told, s.waiting = failed, append(told, s.waiting...), nil
		if s.fault == nil || s.world.Now().Sub(s.warned) >= warningPause {
			s.warned = s.world.Now()
			s.cfg.Logger.Error("the world cannot be saved; its changes are kept in memory, and will be committed when they can", "error", err)
			s.world.TellStaff("The world cannot be saved: " + err.Error())
			s.freeRoom()
		}
	case s.rewrite.active:
		s.cfg.Logger.Info("a whole new save has been written, and nothing was lost")
		s.world.TellStaff("A whole new save has been written, and nothing was lost. Have the disk checked.")
		s.rewrite = rewrite{}
	case s.fault != nil:
		s.cfg.Logger.Info("the world is being saved again")
		s.world.TellStaff("The world is being saved again.")
	}
	if s.fault = err; err == nil {
		s.commits++
		s.lag.durable(s.cfg.Ticks())
	}
	for _, w := range told {
		link.Of(s.world).Contain(w.plugin, "the end of a save", func() { w.done(err) })
	}
}

// Finish commits all that is left, and waits for it. It then audits every record.
func (s *Saver) Finish() error {
	s.backer.stop()
	err := s.commitNow()
	if err == nil && (s.cfg.Audit > 0 || s.cfg.Strict) {
		for link.Of(s.world).RewindAudit(); !s.audit(1 << 16); {
			continue
		}
		if link.Of(s.world).Unsaved(true) {
			err = s.commitNow()
		}
	}
	if err != nil {
		return fmt.Errorf("the last changes could not be saved: %w", err)
	}
	return errors.Join(s.auditor.faults...)
}

func (s *Saver) commitNow() error {
	s.drain()
	if s.stage == failed {
		s.write(true)
		s.drain()
	}
	if s.stage == idle {
		s.freeze(true)
		s.drain()
	}
	return s.fault
}

// drain sees the commit under way to its end, and any rewrite that it leads to.
func (s *Saver) drain() {
	for s.stage != idle && s.stage != failed {
		if s.stage != writing {
			s.encodeRest()
			s.write(true)
		}
		s.conclude(<-s.written)
	}
}

// Close releases the save. It commits nothing.
func (s *Saver) Close() error {
	s.lease.end()
	s.backer.stop()
	if s.stage == writing {
		s.conclude(<-s.written)
	}
	if s.store == nil {
		return nil
	}
	return s.store.Close()
}

// sink fills the saver's batch.
type sink struct{ *Saver }

func (s sink) key(id uint64, schema *serial.Schema) store.Key {
	return store.Key{ID: id, Type: s.schemas.number(schema, &s.batch)}
}

func (s sink) Put(id uint64, schema *serial.Schema, data []byte) {
	s.batch.Put(s.key(id, schema), data)
}
func (s sink) Delete(id uint64, schema *serial.Schema) { s.batch.Delete(s.key(id, schema)) }
func (s sink) DeleteAll(id uint64)                     { s.batch.DeleteAll(id) }

func (s sink) Failed(id uint64, schema *serial.Schema) {
	if s.rewrite.active {
		s.rewrite.unencoded = append(s.rewrite.unencoded, s.key(id, schema))
	}
	// This may be called in the middle of a change, when nothing must be sent.
	world.After(s.world, 0, func() {
		s.world.TellStaff(fmt.Sprintf("The part %s of %v could not be saved. The log has the cause.", schema.Name, world.ID(id)))
	})
}
