package format

// xrunSpawner reads a spawner as XRunUO exports it. Its name is the one type that it makes.
func (r *reader) xrunSpawner(n *node) {
	s := Spawner{
		Record: Record{Line: n.line, Sort: sortXRunSpawners},
		Spot:   Spot{r.word(r.need(n, "Map")), r.point(r.need(n, "Location"))},
		Count:  r.number(r.get(n, "Count"), 1), Team: r.number(r.get(n, "Team"), 0),
		MinDelay: r.span(r.get(n, "MinDelay"), usualMinDelay), MaxDelay: r.span(r.get(n, "MaxDelay"), usualMaxDelay),
		Wander: max(r.number(r.get(n, "HomeRange"), 4), 1),
	}
	s.Range = r.number(r.get(n, "SpawnRange"), s.Wander)
	s.Entries = []Entry{{Record{Line: n.line, Sort: "XRunUO spawner entries"}, r.word(r.need(n, "Name")), 1, s.Count}}
	s.leftovers(n, "a spawner")
	r.Spawners = append(r.Spawners, s)
}
