package uo

import "strconv"

// A Skill is one of the things a character can learn, numbered from 0.
type Skill uint8

// The skills.
const (
	Alchemy Skill = iota
	Anatomy
	AnimalLore
	ItemIdentification
	ArmsLore
	Parrying
	Begging
	Blacksmithy
	Fletching
	Peacemaking
	Camping
	Carpentry
	Cartography
	Cooking
	DetectingHidden
	Discordance
	EvaluatingIntelligence
	Healing
	Fishing
	ForensicEvaluation
	Herding
	Hiding
	Provocation
	Inscription
	Lockpicking
	Magery
	ResistingSpells
	Tactics
	Snooping
	Musicianship
	Poisoning
	Archery
	SpiritSpeak
	Stealing
	Tailoring
	AnimalTaming
	TasteIdentification
	Tinkering
	Tracking
	Veterinary
	Swordsmanship
	MaceFighting
	Fencing
	Wrestling
	Lumberjacking
	Mining
	Meditation
	Stealth
	RemoveTrap
	Necromancy
	Focus
	Chivalry
	Bushido
	Ninjitsu
	Spellweaving
	Mysticism
	Imbuing
	Throwing

	// SkillCount is the number of skills.
	SkillCount = iota
)

var skillNames = [SkillCount]string{
	"Alchemy", "Anatomy", "Animal Lore", "Item Identification", "Arms Lore", "Parrying",
	"Begging", "Blacksmithy", "Fletching", "Peacemaking", "Camping", "Carpentry",
	"Cartography", "Cooking", "Detecting Hidden", "Discordance", "Evaluating Intelligence", "Healing",
	"Fishing", "Forensic Evaluation", "Herding", "Hiding", "Provocation", "Inscription",
	"Lockpicking", "Magery", "Resisting Spells", "Tactics", "Snooping", "Musicianship",
	"Poisoning", "Archery", "Spirit Speak", "Stealing", "Tailoring", "Animal Taming",
	"Taste Identification", "Tinkering", "Tracking", "Veterinary", "Swordsmanship", "Mace Fighting",
	"Fencing", "Wrestling", "Lumberjacking", "Mining", "Meditation", "Stealth",
	"Remove Trap", "Necromancy", "Focus", "Chivalry", "Bushido", "Ninjitsu",
	"Spellweaving", "Mysticism", "Imbuing", "Throwing",
}

// String returns the skill's English name.
func (s Skill) String() string {
	if s >= SkillCount {
		return "skill " + strconv.Itoa(int(s))
	}
	return skillNames[s]
}
