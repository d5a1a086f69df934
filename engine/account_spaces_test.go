package engine_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/serial/store"
)

// accountOf logs in, and returns the name of the account that the shard takes it for.
func accountOf(t *testing.T, s *rig.Shard, typed string) (name string) {
	s.With(func(w *world.World) { world.On(w, func(e *world.Login) { name = e.Account.Name() }) })
	c, err := s.Login(client.Dialer{}, typed, rig.Password)
	require.NoError(t, err, typed)
	require.NoError(t, c.Close())
	return name
}

func TestSpacesAroundAnAccountsNameAreIgnored(t *testing.T) {
	forum := plugin("forum", func(s *engine.Setup) {
		s.CheckPasswords(func(_ context.Context, c engine.Credentials) (bool, error) {
			return strings.EqualFold(c.Account, "anna lee"), nil
		})
	})
	for _, plugins := range [][]engine.Plugin{nil, {forum}} {
		rig.Test(t, func(t *testing.T, s *rig.Shard) {
			for _, typed := range []string{" Anna Lee ", "anna lee", "Anna Lee\t", "\u00A0Anna Lee"} {
				require.Equal(t, "Anna Lee", accountOf(t, s, typed))
			}
			s.With(func(w *world.World) {
				_, err := w.NewAccount("anna lee ")
				require.ErrorIs(t, err, world.ErrAccountExists)
				require.Equal(t, "Bruno", must(w.NewAccount(" Bruno ")).Name())
				require.Equal(t, 2, w.Counts().Accounts)
			})
		}, plugins...)
	}
}

func TestSpacesAroundANameBuyNoGuesses(t *testing.T) {
	configured(t, []string{"limits.failures_by_account=2"}, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		guess(t, s, "192.0.2.1", "Anna", "wrong", 2)
		blocked := guess(t, s, "192.0.2.1", "Anna", rig.Password, 1)
		require.Equal(t, blocked, guess(t, s, "192.0.2.1", "Anna ", rig.Password, 1))
		require.Equal(t, 2, strings.Count(s.Log.String(), "too many failed logins to the account"))
	})
}

func TestASavedAccountWithSpacesIsStillReached(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run()
		accountOf(t, s, "anna")
		accountOf(t, s, "anna#")
		require.NoError(t, s.Stop())
		records, _ := d.records()
		st := d.open(false)
		edits := store.Batch{Clock: st.Clock()}
		for key, data := range records {
			edits.Put(key, []byte(strings.ReplaceAll(data, "anna#", "anna ")))
		}
		require.NoError(t, errors.Join(st.Commit(&edits), st.Close()))

		s = d.run()
		for typed, want := range map[string]string{"anna": "anna", "Anna ": "anna ", " anna": "anna"} {
			require.Equal(t, want, accountOf(t, s, typed))
		}
	})
}
