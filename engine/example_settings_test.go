package engine_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
)

func ExampleLoadSettings() {
	duels := engine.Plugin{Name: "duels", Configure: func(s *engine.Setup) error {
		set := struct {
			Rounds int           `help:"The rounds of a duel." min:"1" max:"9"`
			Pause  time.Duration `help:"The rest between rounds."`
		}{Rounds: 3, Pause: time.Minute}
		if err := engine.LoadSettings(s, &set); err != nil {
			return err
		}
		fmt.Println(set.Rounds, "rounds,", set.Pause, "apart")
		return nil
	}}
	for _, flag := range []string{"duels.pause=90s", "duels.rounds=10"} {
		if _, err := engine.New(engine.Config{Overrides: []string{flag}}, duels); err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// 3 rounds, 1m30s apart
	// plugin duels: --set duels.rounds: duels.rounds: it is 10, and must be at most 9
}
