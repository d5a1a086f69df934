package starter

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func (st *state) loadProfessions(s *engine.Setup) (err error) {
	files, hasFiles := world.Service[*clientfiles.Files](s.World())
	switch {
	case st.Professions != "":
		st.professions, err = readProfessions(st.Professions)
		if len(st.professions) > 0 { // or else it is the wrong file
			err = logSkipped(s.World(), st.Professions, err)
		}
		return s.BadSetting("professions", err)
	case hasFiles:
		st.professions, err = files.Professions()
		if !errors.Is(err, fs.ErrNotExist) {
			return logSkipped(s.World(), "Prof.txt", err)
		}
	}
	st.recorded = true
	return nil
}

// logSkipped logs what a client would skip too, and returns any other error.
func logSkipped(w *world.World, file string, err error) error {
	skipped, ok := errors.AsType[*clientfiles.SkippedError](err)
	if !ok {
		return err
	}
	for _, note := range skipped.Notes {
		w.Logger().Warn("something in the file of professions is skipped", "file", file, "note", note)
	}
	return nil
}

func readProfessions(path string) ([]clientfiles.Profession, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // it was only read
	list, err := clientfiles.ParseProfessions(f)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return list, err
}

// A profession is a record of the section of that name.
type profession struct {
	Number        int `min:"1" max:"255"` // that the client sends
	Name          string
	Str, Dex, Int int `min:"1" max:"1000"`
	Skills        map[uo.Skill]int
}

func (st *state) allProfessions(w *world.World) (all []clientfiles.Profession) {
	if !st.recorded {
		return st.professions
	}
	for _, r := range catalog.Records[profession](w) {
		p := clientfiles.Profession{ID: r.Number, Name: r.Name, TrueName: r.Name, Str: r.Str, Dex: r.Dex, Int: r.Int}
		for s, points := range r.Skills {
			p.Skills = append(p.Skills, clientfiles.ProfessionSkill{Skill: s, Value: points})
		}
		all = append(all, p)
	}
	return all
}

// profession returns the one with a number, if it is whole and of the era.
func (st *state) profession(w *world.World, id int) *clientfiles.Profession {
	era := w.Expansion()
	for _, p := range st.allProfessions(w) {
		points, ofEra := p.Skipped, true
		for _, s := range p.Skills {
			points, ofEra = points+s.Value, ofEra && (s.Value == 0 || era >= firstEra(s.Skill))
		}
		if p.ID == id && id != 0 && ofEra && points >= 100 && p.Str+p.Dex+p.Int >= 80 {
			return &p
		}
	}
	return nil
}

func firstEra(s uo.Skill) (era uo.Expansion) {
	switch s {
	case uo.Necromancy, uo.Chivalry, uo.Focus:
		return uo.AgeOfShadows
	case uo.Bushido, uo.Ninjitsu:
		return uo.SamuraiEmpire
	case uo.Spellweaving:
		return uo.MondainsLegacy
	case uo.Mysticism, uo.Imbuing, uo.Throwing:
		return uo.StygianAbyss
	}
	return era
}

// train gives a character its profession's stats and skills, whatever its client
// claimed for them, or else checks the ones that its player chose.
func (st *state) train(e *world.CreateCharacter) {
	era := e.Account.World().Expansion()
	if p := st.profession(e.Account.World(), e.Profession); p != nil {
		e.Str, e.Dex, e.Int, e.Skills = p.Str, p.Dex, p.Int, map[uo.Skill]int{}
		for _, s := range p.Skills {
			e.Skills[weaponOfRace(s.Skill, e.Race)] += s.Value * 10
		}
		return
	}
	e.Profession = 0
	if points := e.Str + e.Dex + e.Int; points != 80 && points != 90 {
		e.Str, e.Dex, e.Int = 10, 10, 10
	}
	tenths := 0
	for _, value := range e.Skills {
		tenths += value
	}
	maps.DeleteFunc(e.Skills, func(s uo.Skill, _ int) bool {
		advanced := s == uo.Stealth || s == uo.RemoveTrap || s == uo.Spellweaving
		return tenths != 1000 && tenths != 1200 || advanced || era < firstEra(s) || weaponOfRace(s, e.Race) != s
	})
}

// weaponOfRace has gargoyles throw, and all others shoot.
func weaponOfRace(s uo.Skill, race uo.Race) uo.Skill {
	switch {
	case s == uo.Archery && race == uo.Gargoyle:
		return uo.Throwing
	case s == uo.Throwing && race != uo.Gargoyle:
		return uo.Archery
	}
	return s
}
