package parttest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func property(p world.Part, name string) world.Property {
	all := p.PartType().Properties
	return all[slices.IndexFunc(all, func(p world.Property) bool { return p.Name == name })]
}

func TestPropertiesAsText(t *testing.T) {
	s := newShard(t)
	m, item, account := s.mobile(), s.item(), s.account("Iolo")
	sheet := attach(s, m, &Sheet{})
	for _, p := range sheet.PartType().Properties {
		require.NoError(t, p.Set(sheet, p.Get(sheet)), p.Name)
	}
	assert.Empty(t, s.commit(), "looking and writing back changes nothing")

	for _, c := range [][3]string{
		{"on", "TRUE", "true"},
		{"small", " -128 ", "-128"},
		{"hue", "0x21", "33"},
		{"hue", "010", "10"},
		{"ratio", "0.1", "0.1"},
		{"motto", " Virtue ", " Virtue "},
		{"metal", "Copper", "copper"},
		{"metal", "7", "7"},
		{"rank", "gm", "gamemaster"},
		{"wait", "90s", "1m30s"},
		{"since", "2025-04-26T17:00:00Z", "2025-04-26T17:00:00Z"},
		{"home", "1 2 -3", "(1, 2, -3)"},
		{"from", "192.0.2.1", "192.0.2.1"},
		{"weapon", item.ID().String(), item.ID().String()},
		{"weapon", "None", "none"},
		{"patron", account.ID().String(), account.ID().String()},
	} {
		p := property(sheet, c[0])
		require.NoError(t, p.Set(sheet, c[1]))
		assert.Equal(t, c[2], p.Get(sheet))
		assert.Equal(t, []string{"test.sheet"}, s.commit())
	}

	for _, c := range [][3]string{
		{"on", "maybe", `on cannot be "maybe": write true or false`},
		{"small", "128", "from -128 to 127"},
		{"hue", "-1", "from 0 to 65535"},
		{"ratio", "NaN", "write a number"},
		{"metal", "gold", "from 0 to 255"},
		{"rank", "king", "not an access level"},
		{"wait", "5", "write a duration"},
		{"since", "today", "write a time"},
		{"home", "1, 2", "write a point"},
		{"from", "Britain", "unable to parse IP"},
		{"weapon", m.ID().String(), "the ID of an existing item"},
		{"weapon", "0x4FFFFFFF", "the ID of an existing item"},
	} {
		assert.ErrorContains(t, property(sheet, c[0]).Set(sheet, c[1]), c[2])
	}
	assert.Empty(t, s.commit())
}

func TestPropertiesGoThroughSetters(t *testing.T) {
	lamp := &Lamp{}
	charges := property(lamp, "charges")
	assert.Equal(t, []world.Access{world.AccessCounselor, world.AccessGameMaster}, []world.Access{charges.Read, charges.Write})

	require.NoError(t, charges.Set(lamp, "500"))
	assert.Equal(t, "100", charges.Get(lamp))
	var denied *world.DeniedError
	assert.ErrorAs(t, charges.Set(lamp, "-1"), &denied)
}
