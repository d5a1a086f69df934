package skills

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Hint says how a skill is used that has no use from the list. A player who tries it there is told the line.
// Of a skill with neither a hint nor a [Handle], players are told that the shard lacks it.
func Hint(s *engine.Setup, skill uo.Skill, line string) {
	if st, ok := world.Service[*state](s.World()); ok && skill < uo.SkillCount {
		st.hints[skill] = line
	}
}

func classicHints() [uo.SkillCount]string {
	const fighting = "That skill works by itself when you fight with such a weapon."
	return [uo.SkillCount]string{
		uo.Alchemy:         "Use a mortar and pestle to make potions.",
		uo.Archery:         fighting,
		uo.Blacksmithy:     "Use a smith's hammer or tongs at an anvil and a forge.",
		uo.Carpentry:       "Use a saw or another carpenter's tool to work wood.",
		uo.Cartography:     "Use a mapmaker's pen to draw a map, or use a treasure map to decode it.",
		uo.Cooking:         "Use a skillet or another cook's tool to prepare food.",
		uo.Fencing:         fighting,
		uo.Fishing:         "Use a fishing pole on water.",
		uo.Fletching:       "Use fletcher's tools to make bows and arrows.",
		uo.Healing:         "Use a bandage on one who is hurt.",
		uo.Herding:         "Use a shepherd's crook on an animal.",
		uo.Inscription:     "Use a scribe's pen to write scrolls.",
		uo.Lockpicking:     "Use a lockpick on a lock.",
		uo.Lumberjacking:   "Use an axe on a tree.",
		uo.MaceFighting:    fighting,
		uo.Magery:          "Cast a spell from a spellbook or a scroll.",
		uo.Mining:          "Use a pickaxe or a shovel on rock.",
		uo.Musicianship:    "Use an instrument to play it.",
		uo.Parrying:        "That skill works by itself when you hold a shield in a fight.",
		uo.ResistingSpells: "That skill works by itself when a spell is cast at you.",
		uo.Swordsmanship:   fighting,
		uo.Tactics:         "That skill works by itself when you fight.",
		uo.Tailoring:       "Use a sewing kit to make clothes and leather armour.",
		uo.Tinkering:       "Use tinker's tools to make tools, parts and traps.",
		uo.Veterinary:      "Use a bandage on a creature that is hurt.",
		uo.Wrestling:       "That skill works by itself when you fight with bare hands.",
	}
}

// refuse returns the error for a skill that has no use from the list.
func (st *state) refuse(s uo.Skill) error {
	switch {
	case s >= uo.SkillCount:
		return world.Denied("There is no such skill.")
	case st.hints[s] == "":
		return world.Denied("This shard lacks the skill " + s.String() + ".")
	}
	return world.Denied(st.hints[s])
}

// Offered reports whether a skill is of any use on a shard: whether it has a [Handle] or a [Hint].
// On a shard without this plugin all are, as nothing then says what they do.
func Offered(w *world.World, s uo.Skill) bool {
	st, ok := world.Service[*state](w)
	return !ok || s < uo.SkillCount && (st.uses[s] != nil || st.hints[s] != "")
}
