package firewall_test

import (
	"maps"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/firewall"
)

// drawAddr keeps to few addresses, on both sides of the middle of an IPv6 one,
// so that ranges overlap.
func drawAddr(t *rapid.T, v4 bool) netip.Addr {
	a, b := rapid.SampledFrom([]byte{0, 1, 255}).Draw(t, "high"), rapid.SampledFrom([]byte{0, 1, 2, 3, 127, 128, 255}).Draw(t, "low")
	if v4 {
		return netip.AddrFrom4([4]byte{a, 0, 0, b})
	}
	return netip.AddrFrom16([16]byte{7: a, 15: b})
}

func drawRange(t *rapid.T) firewall.Range {
	v4 := rapid.Bool().Draw(t, "v4")
	a, b := drawAddr(t, v4), drawAddr(t, v4)
	if rapid.Bool().Draw(t, "block") {
		return firewall.Block(netip.PrefixFrom(a, a.BitLen()-rapid.IntRange(0, a.BitLen()).Draw(t, "host bits")))
	}
	if b.Less(a) {
		a, b = b, a
	}
	return span(t, a.String()+"-"+b.String())
}

func TestRulesAgreeWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rules firewall.Rules
		model, now := map[firewall.Range]firewall.Rule{}, time.Unix(0, 0)
		where := func(expired bool) []firewall.Rule {
			return slices.DeleteFunc(slices.Collect(maps.Values(model)), func(r firewall.Rule) bool {
				return expired == (r.Expires.IsZero() || r.Expires.After(now))
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				r := firewall.Rule{Range: drawRange(t), Reason: now.String()}
				if life := rapid.IntRange(0, 3).Draw(t, "life"); life > 0 {
					r.Expires = now.Add(time.Duration(life))
				}
				rules.Add(r)
				rules.Add(firewall.Rule{})
				model[r.Range] = r
			},
			"remove": func(t *rapid.T) {
				r := drawRange(t)
				require.Equal(t, model[r].Range == r, rules.Remove(r))
				delete(model, r)
			},
			"wait": func(*rapid.T) { now = now.Add(1) },
			"expire": func(t *rapid.T) {
				require.ElementsMatch(t, where(true), rules.Expire(now))
				for _, r := range where(true) {
					delete(model, r.Range)
				}
			},
			"": func(t *rapid.T) {
				require.ElementsMatch(t, where(false), rules.Active(now))
				addr := drawAddr(t, rapid.Bool().Draw(t, "v4"))
				covering := slices.DeleteFunc(where(false), func(r firewall.Rule) bool { return !r.Range.Contains(addr) })
				if r, ok := rules.Match(addr, now); ok {
					require.Contains(t, covering, r)
				} else {
					require.Empty(t, covering)
				}
			},
		})
	})
}

func TestAListAgreesWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ranges := rapid.SliceOfN(rapid.Custom(drawRange), 0, 8).Draw(t, "ranges")
		var text strings.Builder
		for _, r := range ranges {
			text.WriteString(r.String() + "\n")
		}
		list, err := firewall.ReadList("list", strings.NewReader(text.String()))
		require.NoError(t, err)
		for _, r := range ranges {
			first, last := r.Bounds()
			for _, addr := range []netip.Addr{first.Prev(), first, last, last.Next(), netip.AddrFrom16(last.As16())} {
				want := slices.ContainsFunc(ranges, func(r firewall.Range) bool { return r.Contains(addr) })
				require.Equal(t, want, list.Contains(addr), addr)
			}
		}
	})
}
