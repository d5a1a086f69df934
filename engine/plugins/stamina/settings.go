package stamina

import (
	"time"

	"github.com/uokit/uokit/net/uo"
)

type settings struct {
	Pace time.Duration `help:"The time in which a mobile regains one point. Zero means never." min:"0s"`

	Weight struct {
		Base           int     `help:"The stones that a character can carry before strength counts." min:"0"`
		HumanBase      int     `help:"The same for humans. By default 40, and from ML on 100." min:"0"`
		PerStrength    float64 `help:"The stones that each point of strength adds." min:"0" max:"1000"`
		Body           int     `help:"What a character's own body counts for." min:"0"`
		Allowance      int     `help:"The stones too many that cost nothing." min:"0"`
		Loss           int     `help:"The stamina that each overloaded step costs at least." min:"0"`
		StonesPerLoss  int     `help:"Each so many stones too many cost one point more." min:"1"`
		MountedDivisor int     `help:"That loss is divided by this on a mount." min:"1"`
		RunningFactor  int     `help:"It is then multiplied by this for a run." min:"1"`
	}
	Fatigue struct {
		FootSteps    int           `help:"Running more steps than this on foot costs a point." min:"1"`
		MountedSteps int           `help:"The same on a mount, where mounts do not tire." min:"1"`
		Rest         time.Duration `help:"The pause that forgives one of those steps." min:"1ms"`
		LowPercent   int           `help:"Below this share of their stamina, runners lose a point at each step." min:"0" max:"100"`
		StopsRunning bool          `help:"No one can run with no stamina. By default, before AOS."`
		StopsWalking bool          `help:"No one can walk with no stamina."`
	}
	Shove struct {
		Enabled bool `help:"Where the law has shoving, by default on Felucca, it takes full stamina to step onto another's tile."`
		Cost    int  `help:"The stamina that a shove costs." min:"0"`
	}
	Mounts struct {
		Tire           bool          `help:"Mounts tire in their riders' place."`
		RunningTires   bool          `help:"Running tires a mount, and not only too much weight. By default, before SA."`
		Steps          int           `help:"The steps that a mount has if its kind names none." min:"1"`
		Rest           time.Duration `help:"The pause in which a mount regains one step." min:"1ms"`
		Reset          time.Duration `help:"How long after a dismount or a logout a mount has all its steps again." min:"0s"`
		ShareEthereals bool          `help:"A character's ethereal mounts tire as one. By default, from ML on."`
	}
	Damage struct {
		Tires     bool `help:"Damage takes the same share of a player's stamina as of their hit points."`
		Creatures bool `help:"It does so to creatures too."`
		Allowance int  `help:"The points of that loss that are waived." min:"0"`
	}
}

func defaults(era uo.Expansion) (s settings) {
	s.Pace = 7 * time.Second

	w := &s.Weight
	w.Base, w.HumanBase, w.PerStrength, w.Body, w.Allowance = 40, 40, 3.5, 11, 4
	w.Loss, w.StonesPerLoss, w.MountedDivisor, w.RunningFactor = 5, 25, 3, 2
	if era >= uo.MondainsLegacy {
		w.HumanBase = 100
	}

	f := &s.Fatigue
	f.FootSteps, f.MountedSteps, f.Rest, f.LowPercent, f.StopsRunning = 16, 48, time.Second, 10, era < uo.AgeOfShadows

	m := &s.Mounts
	m.Tire, m.Steps, m.Rest, m.Reset = true, 3840, time.Second, 4*time.Hour
	m.RunningTires, m.ShareEthereals = era < uo.StygianAbyss, era >= uo.MondainsLegacy

	s.Shove.Enabled, s.Shove.Cost = true, 10
	s.Damage.Tires, s.Damage.Allowance = true, 5
	return s
}
