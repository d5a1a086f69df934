package houses_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAnOwnersMenuFitsWhereAStrangersWas(t *testing.T) {
	s := start(t)
	anna, _, sign, _ := s.home()
	bruno := s.join("Bruno", 1, 4, 2)
	bruno.Use(sign)
	corner := image.Pt(bruno.Gump().X, bruno.Gump().Y)
	anna.Use(sign)
	for _, e := range anna.Gump().Elements() {
		require.True(t, e.Bounds.Add(corner).In(image.Rect(0, 0, 640, 480)), e.Bounds)
	}
}

func TestAnUnnamedHouseHasTheRightArticle(t *testing.T) {
	anna, house, sign, _ := start(t).home()
	for name, article := range map[string]string{"7 by 8 house": "a ", "8 by 8 house": "an ", "11 by 7 house": "an ", "12 by 8 house": "a ", "inn": "an "} {
		house.SetName(name)
		sign.InvalidateTooltip()
		require.Contains(t, anna.Tooltip(sign), article+name)
	}
}
