package engine_test

import (
	"crypto"
	"crypto/sha1"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

func TestAForeignDigestIsWrappedAndThenReplacedAtALogin(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		sum := sha1.Sum([]byte("A$nap?ss"))
		_, err := s.AdoptPassword(engine.ForeignPassword{Hash: crypto.MD5, Digest: sum[:]})
		require.ErrorContains(t, err, "a digest is a whole one")
		give, err := s.AdoptPassword(engine.ForeignPassword{Hash: crypto.SHA1, Salt: "A$na", Digest: sum[:]})
		require.NoError(t, err)
		s.With(func(w *world.World) {
			a, err := w.NewAccount("A$na")
			require.NoError(t, err)
			give(a)
		})
		stored := func() (hash string) {
			s.With(func(w *world.World) { hash = link.Of(w).PasswordHash(w.Account("A$na")) })
			return hash
		}
		_, err = s.Login(client.Dialer{}, "a$na", "pass")
		refusal(t, err)
		require.Regexp(t, `^\$foreign\$SHA-1\$\w+\$\$argon2id\$`, stored())
		c, err := s.Login(client.Dialer{}, "a$na", "päss")
		require.NoError(t, err)
		require.NoError(t, c.Close())
		require.Regexp(t, `^\$argon2id\$`, stored())
	})
}
