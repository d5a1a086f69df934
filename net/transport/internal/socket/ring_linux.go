package socket

import (
	"encoding/binary"
	"net"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/net/transport/internal/fifo"
	"github.com/uokit/uokit/net/transport/internal/uring"
)

// A ring is a Backend whose sockets are all served by one goroutine, which is
// locked to its thread and sleeps in the kernel. Others post the parties that
// need its attention, and wake it through an eventfd.
type ring struct {
	cfg       Config
	listeners []*ringListener
	bell      *os.File // the eventfd; unlike a bare descriptor, it is safe to ring once closed
	stroke    []byte   // what is written to it
	accepting sync.WaitGroup
	done      chan struct{}
	busy      atomic.Int64 // nanoseconds awake

	mu      sync.Mutex
	posted  []party
	patient fifo.Queue[party]
	asleep  bool // and no one has rung yet

	// The rest belongs to the goroutine.
	io      *uring.Ring
	broken  error   // why io is of no more use
	parties []party // by descriptor, which stays open while it has operations in flight
	count   int     // of those that are not nil
	due     []party // to advance in the next turn
	spare   []party

	gatherUntil, yielded time.Time
	counted              time.Time // up to when busy has been
}

// A party is a listener or a socket. Only the ring's goroutine calls its methods.
type party interface {
	// advance starts the operations that its state calls for. A spare call does no harm.
	advance()
	// complete takes the result of one of them.
	complete(uring.Completion)
	// abandon says that the ring has broken, and none of them will complete.
	abandon()
}

// Ring returns a back end on an io_uring of the given depth, a power of two. If
// it fails, it leaves the listeners as they were.
func Ring(listeners []*net.TCPListener, depth int, cfg Config) (Backend, error) {
	r := &ring{cfg: cfg, done: make(chan struct{})}
	if err := r.start(listeners, depth); err != nil {
		for _, l := range r.listeners {
			_ = unix.Close(l.fd)
		}
		return nil, err
	}
	return r, nil
}

func (r *ring) start(listeners []*net.TCPListener, depth int) error {
	for _, l := range listeners {
		served, err := newRingListener(r, l)
		if err != nil {
			return err
		}
		r.listeners = append(r.listeners, served)
	}
	bell, err := unix.Eventfd(0, unix.EFD_CLOEXEC)
	if err != nil {
		return os.NewSyscallError("eventfd", err)
	}
	r.bell = os.NewFile(uintptr(bell), "eventfd")
	r.stroke = binary.NativeEndian.AppendUint64(nil, 1)

	r.accepting.Add(len(r.listeners))
	started := make(chan error, 1)
	go func() {
		defer close(r.done)
		// It stays locked, so that the thread ends with the ring that is bound to it.
		runtime.LockOSThread()
		var err error
		r.io, err = uring.New(depth)
		if started <- err; err == nil {
			r.run(bell)
		}
	}()
	if err = <-started; err != nil {
		r.Wait()
	}
	return err
}

func (r *ring) StopAccepting() error {
	listeners := make([]*net.TCPListener, len(r.listeners))
	for i, l := range r.listeners {
		listeners[i] = l.listener
		l.stop()
	}
	r.accepting.Wait()
	return CloseAll(listeners)
}

func (r *ring) Wait() {
	<-r.done
	_ = r.bell.Close() // it has nothing to lose
}

func (r *ring) Busy() time.Duration { return time.Duration(r.busy.Load()) }

// post has a party advanced, by the next Flush at the latest.
func (r *ring) post(p party) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.posted = append(r.posted, p)
}

// enqueue is like post for a party that can wait for its turn.
func (r *ring) enqueue(p party) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.patient.Push(p)
}

// alert has a party advanced now.
func (r *ring) alert(p party) {
	r.post(p)
	r.Flush()
}

func (r *ring) Flush() {
	r.mu.Lock()
	wake := r.asleep && len(r.posted)+r.patient.Len() > 0
	if wake {
		r.asleep = false
	}
	r.mu.Unlock()
	if wake {
		_, _ = r.bell.Write(r.stroke) // it fails only once the goroutine has ended
	}
}

// run takes turns until the listeners have stopped and the sockets are gone.
func (r *ring) run(bell int) {
	defer r.io.Close()
	r.counted = time.Now()
	r.io.Watch(bell)
	for _, l := range r.listeners {
		r.add(l.fd, l)
	}
	for r.advance(); r.count > 0; r.advance() {
		if r.broken != nil {
			r.awaitBell()
			continue
		}
		if err := r.submit(bell); err != nil {
			r.abandon(err)
			continue
		}
		heard, behind := false, false
		for c := range r.io.Completions {
			switch {
			case c.Op != uring.Watch:
				heard, behind = heard || c.Op == uring.Recv, behind || c.Behind()
				p := r.parties[c.FD]
				p.complete(c)
				r.due = append(r.due, p)
			case !c.More: // as when the completion queue was full
				r.io.Watch(bell)
			}
		}
		if heard && !behind {
			r.noteInput()
		}
	}
}

func (r *ring) add(fd int, p party) {
	if lacking := fd + 1 - len(r.parties); lacking > 0 {
		r.parties = append(r.parties, make([]party, lacking)...)
	}
	r.parties[fd], r.due = p, append(r.due, p)
	r.count++
}

func (r *ring) remove(fd int) {
	r.parties[fd] = nil
	r.count--
}

func (r *ring) advance() {
	r.mu.Lock()
	r.due = append(r.due, r.posted...)
	for range patientShare(r.patient.Len()) {
		r.due = append(r.due, r.patient.Pop())
	}
	clear(r.posted)
	r.posted, r.asleep = r.posted[:0], false
	r.mu.Unlock()

	turn := r.due
	r.due = r.spare
	for _, p := range turn {
		p.advance()
	}
	clear(turn)
	r.spare = turn[:0]
}

// patientShare returns how many of the waiting sends that are not urgent a turn
// makes: few enough to hold up no answer for long, and enough that none starves.
func patientShare(waiting int) int { return min(waiting, max(32, waiting/8)) }

// fallAsleep reports whether there is nothing to do. If so, the next Flush rings the bell.
func (r *ring) fallAsleep() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asleep = len(r.due)+len(r.posted)+r.patient.Len() == 0
	return r.asleep
}

// abandon fails every party, which takes a kernel that has run out of memory, or
// a filter installed since the start.
func (r *ring) abandon(err error) {
	r.cfg.Logger.Error("io_uring has failed: its connections are lost, and its listeners accept no more", "error", err)
	r.broken = err
	r.io.Close()
	for _, p := range r.parties {
		if p != nil {
			p.abandon()
			r.due = append(r.due, p)
		}
	}
}

// awaitBell is how the goroutine waits, without a ring, for the owner to close the sockets.
func (r *ring) awaitBell() {
	if r.fallAsleep() {
		_, _ = r.bell.Read(make([]byte, 8)) // it stays open until the goroutine has ended
	}
}
