package store_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
)

// childEnv makes the test binary a writer to the folder that it names.
const childEnv = "STORE_TEST_WRITER"

// commitForever commits step after step, with frequent compactions, and prints
// each revision once it is durable.
func commitForever(dir string) {
	o := savetest.Options(nil)
	o.CompactAfter = 2000
	s, err := store.Open(dir, o)
	for err == nil {
		b, _ := savetest.Empty().Step(int(s.Revision()) + 1)
		if err = s.Commit(b); err == nil {
			_, err = fmt.Println(s.Revision())
		}
	}
	panic(err)
}

func stateAt(revision uint64) savetest.State {
	st := savetest.Empty()
	for st.Revision < revision {
		_, st = st.Step(int(st.Revision) + 1)
	}
	return st
}

func TestBesideAnotherProcessAndAfterItIsKilled(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "shard", "save")
	self, err := os.Executable()
	require.NoError(t, err)
	for round := range 4 {
		child := exec.CommandContext(t.Context(), self)
		child.Env, child.Stderr = append(os.Environ(), childEnv+"="+dir), os.Stderr
		out, err := child.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, child.Start())
		lines := bufio.NewScanner(out)
		reported := func() uint64 {
			revision, err := strconv.ParseUint(lines.Text(), 10, 64)
			require.NoError(t, err)
			return revision
		}

		var durable uint64
		for range 10 + round {
			require.True(t, lines.Scan())
			durable = reported()
			got := savetest.Load(t, nil, dir)
			require.GreaterOrEqual(t, got.Revision, durable)
			require.Equal(t, stateAt(got.Revision), got)
		}
		_, err = store.Open(dir, savetest.Options(nil))
		require.ErrorIs(t, err, store.ErrLocked)

		require.NoError(t, child.Process.Kill())
		for lines.Scan() {
			durable = reported()
		}
		require.Error(t, child.Wait())
		s := savetest.Open(t, nil, dir)
		require.Contains(t, []savetest.State{stateAt(durable), stateAt(durable + 1)}, savetest.Read(t, s))
		require.NoError(t, s.Close())
	}
}
