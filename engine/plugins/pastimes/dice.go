package pastimes

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
)

// Dice is the trait of what a double click rolls, for all who are near to see.
type Dice struct {
	Count int `min:"1" max:"10"`
	Sides int `min:"2" max:"1000"`
}

// Check implements [world.Trait].
func (d Dice) Check() error {
	if d.Count < 1 || d.Count > 10 || d.Sides < 2 {
		return errors.New("it needs a Count from 1 to 10, and two Sides or more")
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (d Dice) Hooks() []world.Hook { return []world.Hook{world.Handle(d.use)} }

// use never shows the roll over the player, who could type such a line.
func (d Dice) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	act.Do(by, act.Action{Name: "pastimes.roll", Target: it, Cooldown: time.Second}, func() error {
		faces := make([]string, d.Count)
		for i := range faces {
			faces[i] = strconv.Itoa(1 + by.World().Rand().IntN(d.Sides))
		}
		announce(by, it, fmt.Sprintf("*%s rolls %s*", by.ShownName(), strings.Join(faces, ", ")))
		return nil
	})
}
