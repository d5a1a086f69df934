package transport_test

import (
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/net/transport"
)

// inChild runs test in a process of its own, whose limits it may change.
func inChild(t *testing.T, test func()) {
	const marker = "TRANSPORT_TEST_CHILD"
	if os.Getenv(marker) != "" {
		test()
		return
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.timeout=2m", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), marker+"=1", "GORACE=atexit_sleep_ms=0")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	if strings.Contains(string(out), "--- SKIP") {
		t.Skipf("%s", out)
	}
	require.Contains(t, string(out), "--- PASS: "+t.Name())
}

// forbid has a system call fail in this process from now on, as in a container.
func forbid(t *testing.T, call uint32) {
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the call's number
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: call, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	require.NoError(t, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		t.Skip("no seccomp filter can be installed:", errno)
	}
}

// held counts the process's descriptors, and its mappings of rings.
func held(t *testing.T) (counts [2]int) {
	fds, err := os.ReadDir("/proc/self/fd")
	require.NoError(t, err)
	maps, err := os.ReadFile("/proc/self/maps")
	require.NoError(t, err)
	return [2]int{len(fds), strings.Count(string(maps), "io_uring")}
}

func TestWhereIOUringIsForbidden(t *testing.T) {
	for name, call := range map[string]uint32{
		"setup": unix.SYS_IO_URING_SETUP, "register": unix.SYS_IO_URING_REGISTER, "enter": unix.SYS_IO_URING_ENTER,
	} {
		t.Run(name, func(t *testing.T) {
			inChild(t, func() {
				forbid(t, call)
				var log journal
				cfg := transport.Config{Listen: []string{anyLoopbackPort}, Logger: log.logger()}
				r := newRig(t, cfg)
				require.Equal(t, transport.Portable, r.Backend())
				r.dial(plainLogin).echo()
				require.Equal(t, 1, log.count("\n"))
				require.Contains(t, log.String(), "using the portable back end")

				before := held(t)
				cfg.Backend = transport.IOUring
				_, err := transport.Listen(cfg)
				require.ErrorIs(t, err, transport.ErrBackend)
				require.ErrorContains(t, err, "io_uring_")
				require.Equal(t, before, held(t))
			})
		})
	}
}

func TestAutoChoosesIOUringSilently(t *testing.T) {
	tcpRig(t, transport.Config{Backend: transport.IOUring})
	var log journal
	require.Equal(t, transport.IOUring, newRig(t, transport.Config{Listen: []string{anyLoopbackPort}, Logger: log.logger()}).Backend())
	require.Empty(t, log.String())
}

func TestARingThatBreaksClosesItsConnections(t *testing.T) {
	inChild(t, func() {
		var log journal
		r := tcpRig(t, transport.Config{Backend: transport.IOUring, Logger: log.logger(), Linger: time.Hour})
		p := r.dial(plainLogin)
		forbid(t, unix.SYS_IO_URING_ENTER)
		p.Send(ping)
		r.until(func() bool { return p.closed })
		require.ErrorIs(t, p.reason, unix.EPERM)
		require.NoError(t, r.Close())
		require.Equal(t, 1, log.count("level=ERROR"))
	})
}

func limitFiles(t *testing.T, n uint64) {
	var limit unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_NOFILE, &limit))
	limit.Cur = n
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_NOFILE, &limit))
}

func TestRunningOutOfDescriptors(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		inChild(t, func() {
			limitFiles(t, 64)
			var log journal
			r := tcpRig(t, transport.Config{Backend: backend, Logger: log.logger()})
			playing := r.dial(plainLogin)

			var hoard []int
			for fd, err := unix.Dup(2); err == nil; fd, err = unix.Dup(2) {
				hoard = append(hoard, fd)
			}
			// The caller takes over a descriptor, so that none is ever free for the server.
			require.NoError(t, unix.Close(hoard[0]))
			waiting := r.call(plainLogin.wire())
			require.Eventually(t, func() bool { return log.count(unix.EMFILE.Error()) > 0 }, time.Minute, time.Millisecond)
			playing.echo()

			for _, fd := range hoard[1:] {
				require.NoError(t, unix.Close(fd))
			}
			r.answer(waiting).echo()
			r.dial(plainLogin).echo()
		})
	})
}

func TestByDefaultSocketsLeaveRoomForFiles(t *testing.T) {
	inChild(t, func() {
		limitFiles(t, 40)
		overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
			for range 40 {
				r.connect()
			}
			require.Len(t, r.records, 30)
		})
	})
}

func TestAClosedServerHoldsNothing(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		inChild(t, func() { // where no other test's sockets come and go
			cfg := transport.Config{Backend: backend, MaxConns: 3, MaxOutput: 2 * torrent, Linger: 10 * time.Millisecond}
			require.NoError(t, tcpRig(t, cfg).Close()) // the runtime opens its poller
			before := held(t)

			r := tcpRig(t, cfg)
			idle, stalled, kicked := r.dial(plainLogin), r.dial(plainLogin), r.dial(plainLogin)
			refused := r.call(nil)
			_, err := refused.Read(make([]byte, 1))
			require.ErrorIs(t, err, io.EOF)
			stalled.Send(make([]byte, torrent))
			kicked.Close(nil)
			require.NoError(t, r.Close())
			for _, conn := range []net.Conn{idle.pipe, stalled.pipe, kicked.pipe, refused} {
				require.NoError(t, conn.Close())
			}
			require.Equal(t, before, held(t))

			cfg.Listen = []string{r.Addrs()[0].String()}
			tcpRig(t, cfg).dial(plainLogin).echo()
		})
	})
}
