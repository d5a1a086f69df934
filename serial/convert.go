package serial

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// CanRead returns nil if the code that s describes reads every record of the
// stored schema as it is, with the meaning that it was written with. Otherwise
// the error names the version or the field that stands in the way, and
// [Schema.Converter] may still find a way.
func (s *Schema) CanRead(stored *Schema) error {
	p, _ := s.plan(stored)
	return cmp.Or(p.refusal, p.difference)
}

// A Converter returns a record in another form. It does not keep or change its
// argument, and is safe for concurrent use.
type Converter func(record []byte) ([]byte, error)

// Converter returns what turns records of the stored schema into records that
// the code which s describes reads with the same meaning. It follows fields that
// have another number, name or default, numbers and arrays that have grown, and
// enums whose constants have moved. It fails if a field would be lost.
func (s *Schema) Converter(stored *Schema) (Converter, error) {
	p, convert := s.plan(stored)
	if p.refusal != nil {
		return nil, p.refusal
	}
	return func(record []byte) ([]byte, error) {
		c := conversion{r: stored.open(record)}
		c.w.buf = make([]byte, 0, 2*len(record)+16)
		c.w.Version(stored.Version)
		convert(&c)
		if err := c.r.Finish(); err != nil {
			return nil, fmt.Errorf("%s v%d: %w", stored.Name, stored.Version, err)
		}
		return c.w.buf, nil
	}, nil
}

// A planner compares two forms of a type, and makes the steps from one to the other.
type planner struct {
	prefix     string // of its errors
	difference error  // the first reason why the bytes must change
	refusal    error  // the first reason why they cannot
}

func (p *planner) note(first *error, format string, args ...any) {
	if *first == nil {
		*first = errors.New(p.prefix + fmt.Sprintf(format, args...))
	}
}

// A conversion is one record on its way.
type conversion struct {
	r       *Reader
	w       Writer
	scratch []byte
}

// A step reads one value, and writes it in the other form.
type step func(*conversion)

// A memberStep does that for a member of a struct or an array, which may be
// absent. It reports whether the member is present in the other form.
type memberStep func(c *conversion, present bool) bool

func (s *Schema) plan(stored *Schema) (*planner, step) {
	p, known := new(planner), s
	if i := slices.IndexFunc(s.Older, func(old Schema) bool { return old.Version == stored.Version }); i >= 0 {
		known = &s.Older[i]
	}
	switch {
	case s.Name != stored.Name && !slices.Contains(s.Aliases, stored.Name) && !slices.Contains(stored.Aliases, s.Name):
		p.note(&p.refusal, "%s cannot read records of %s", s.Name, stored.Name)
	case stored.Version > s.Version:
		p.note(&p.refusal, "%s was saved as v%d, which is newer than this code's v%d", s.Name, stored.Version, s.Version)
	case stored.Version != known.Version:
		p.note(&p.refusal, "%s was saved as v%d, for which this code has no schema", s.Name, stored.Version)
	case stored.Migration != "" && known.Migration != "" && stored.Migration != known.Migration:
		p.note(&p.refusal, "%s was saved as a v%d that another migration made (%s, not %s); restore that version's schema file and migration, and make this code's the next version",
			s.Name, stored.Version, stored.Migration, known.Migration)
	default:
		p.refusal = cmp.Or(stored.check(), known.check())
	}
	if p.refusal != nil {
		return p, nil
	}
	p.prefix = fmt.Sprintf("%s v%d: ", s.Name, stored.Version)
	return p, p.fields(stored.Fields, known.Fields, "")
}

// A slot is one member's way. A member that is discarded goes to number 0.
type slot struct {
	from, to int
	convert  memberStep
}

func (p *planner) fields(from, to []Field, path string) step {
	var slots []slot
	for i, now := range Pair(from, to) {
		was, name := &from[i], path+from[i].Name
		discard := slot{from: was.Number, convert: func(c *conversion, present bool) bool {
			if present {
				(&walker{r: c.r}).field(was, true)
			}
			return false
		}}
		other := numbered(to, was.Number)
		switch {
		case was.Dropped:
			slots = append(slots, discard)
			continue
		case now == nil && other != nil && other.Name != was.Name:
			p.note(&p.refusal, "field %s was saved as number %d, which this code reads as %s", name, was.Number, path+other.Name)
			continue
		case now == nil:
			p.note(&p.refusal, "field %s is in the save and unknown to this code", name)
			continue
		case now != other:
			p.note(&p.difference, "field %s was saved as number %d, and this code has it as %d", name, was.Number, now.Number)
		}
		if now.Dropped {
			p.dropped(was, now, name)
			slots = append(slots, discard)
		} else {
			slots = append(slots, slot{was.Number, now.Number, p.member(formOf(was), formOf(now), name)})
		}
	}
	slices.SortStableFunc(slots, func(a, b slot) int { return a.to - b.to })
	return members(slots)
}

// dropped checks that a stored field is the one that the author dropped, and
// notes it if the code could not skip it.
func (p *planner) dropped(was, now *Field, name string) {
	trial := planner{prefix: p.prefix}
	trial.member(formOf(was), formOf(now), name)
	if was.Type != now.Type {
		p.refusal = cmp.Or(p.refusal, trial.refusal)
	}
	p.difference = cmp.Or(p.difference, trial.refusal, trial.difference)
}

// members converts a struct or an array. The slots are in their new order.
func members(slots []slot) step {
	index := make(map[int]int, len(slots))
	for i, s := range slots {
		index[s.from] = i
	}
	type span struct {
		start, end    int
		done, present bool
	}
	return func(c *conversion) {
		// The values are written as they come, and then copied in their new order.
		start, spans := len(c.w.buf), make([]span, len(slots))
		convert := func(i int, present bool) {
			from := len(c.w.buf)
			present = slots[i].convert(c, present)
			spans[i] = span{from, len(c.w.buf), true, present}
		}
		for number := range c.r.Fields {
			i, known := index[number]
			if !known {
				c.r.Unknown(number)
				break
			}
			convert(i, true)
		}
		for i := range slots {
			if !spans[i].done {
				convert(i, false)
			}
		}
		end := len(c.w.buf)
		fields := c.w.Fields()
		for i, s := range spans {
			if s.present {
				fields.Put(slots[i].to)
				c.w.buf = append(c.w.buf, c.w.buf[s.start:s.end]...)
			}
		}
		c.w.buf = append(c.w.buf[:start], c.w.buf[end:]...)
	}
}
