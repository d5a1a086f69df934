package schedule

// MarshalText writes the rule as [Rule.String] does. The zero Rule is empty
// text, and any other that is malformed is an error.
func (r Rule) MarshalText() ([]byte, error) {
	if r == (Rule{}) {
		return []byte{}, nil
	}
	if err := r.malformed(); err != nil {
		return nil, err
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a rule as [Parse] does. After an error the rule is unchanged.
func (r *Rule) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*r = parsed
	}
	return err
}

// MarshalText writes the season as [Season.String] does. The zero Season is
// empty text, and any other that is malformed is an error.
func (s Season) MarshalText() ([]byte, error) {
	if s == (Season{}) {
		return []byte{}, nil
	}
	if err := s.Err(); err != nil {
		return nil, err
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a season such as "20 December to 5 January" or "jun 1 to
// aug 31 (Europe/Paris)". After an error the season is unchanged.
func (s *Season) UnmarshalText(text []byte) error {
	parsed, err := parseSeason(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}
