package standard_test

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func bardWays() []way {
	// song is that of a bard who has played before, at some creatures.
	song := func(skill uo.Skill, creatures int, success string) func(*stage) scene {
		return func(g *stage) scene {
			lute := g.anna.Give("instrument.lute", 1)
			g.anna.Use(lute)
			sc := scene{steps: steps{g.send(&packet.UseSkill{Skill: skill})}, needs: things{lute}, done: g.told(success)}
			for range creatures {
				m := g.still("animal.rabbit")
				sc.steps, sc.needs = append(sc.steps, g.target(m)), append(sc.needs, world.Object(m))
			}
			if creatures == 0 {
				sc.steps = append(sc.steps, g.target(g.me))
			}
			return sc
		}
	}
	return []way{
		{action: "bards.play", by: "a click", set: func(g *stage) scene {
			harp := g.put("instrument.harp")
			return scene{steps: steps{g.use(harp)}, needs: things{harp}, done: g.told("You play well")}
		}},
		{action: "bards.calm", by: "the skill, for one", set: song(uo.Peacemaking, 1, "calming your target")},
		{action: "bards.calm", by: "the skill, for all", set: song(uo.Peacemaking, 0, "hypnotic music")},
		{action: "bards.discord", by: "the skill", set: song(uo.Discordance, 1, "suppressing")},
		{action: "bards.provoke", by: "the skill", set: song(uo.Provocation, 2, "you start a fight")},
	}
}
