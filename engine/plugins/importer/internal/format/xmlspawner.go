package format

import (
	"cmp"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

func (r *reader) xmlSpawner(n *node) {
	v := r.ints(n, "X", "Y", "Width", "Height", "CentreX", "CentreY", "CentreZ")
	s := Spawner{
		Record: Record{Line: n.line, Sort: sortXMLSpawners, Skip: r.trigger(n)},
		Spot:   Spot{r.word(r.need(n, "Map")), uo.Point{X: v[4], Y: v[5], Z: v[6]}},
		GUID:   r.word(r.get(n, "UniqueId")), Name: r.word(r.get(n, "Name")), Region: r.word(r.get(n, "RegionName")),
		Count: r.number(r.get(n, "MaxCount"), 1), Wander: max(r.number(r.get(n, "Range"), 5), 1),
		Team: r.number(r.get(n, "Team"), 0),
		// Its far edges are inside it: a width of zero is one tile.
		Box: &Box{image.Rect(v[0], v[1], v[0]+v[2]+1, v[1]+v[3]+1), Floor, Ceiling},
	}
	unit := time.Minute
	if r.flag(r.get(n, "DelayInSec"), false) {
		unit = time.Second
	}
	delay := func(name string, otherwise time.Duration) time.Duration {
		return inSeconds(r.real(r.get(n, name), float64(otherwise/unit), math.MaxInt32) * unit.Seconds())
	}
	s.MinDelay, s.MaxDelay = delay("MinDelay", usualMinDelay), delay("MaxDelay", usualMaxDelay)
	if list := r.get(n, "Objects2"); r.word(list) != "" {
		for _, text := range objectBreak.Split(list.value(), -1) {
			s.Entries = append(s.Entries, r.object(list.line, text))
		}
		n.all("Objects") // which says the same
	} else if list := r.get(n, "Objects"); r.word(list) != "" {
		for text := range strings.SplitSeq(list.value(), ":") {
			s.Entries = append(s.Entries, r.object(list.line, strings.Replace(text, "=", ":MX=", 1)))
		}
	}
	for name := range strings.FieldsSeq("Duration DespawnTime") {
		n.unless(name, "0")
	}
	for name := range strings.FieldsSeq("IsGroup SmartSpawning TickReset") {
		n.unless(name, "False")
	}
	n.unless("Amount", "0", "1")
	n.unless("IsHomeRangeRelative", "True")
	// These matter only to a spawner that has a trigger or a sequence.
	for name := range strings.FieldsSeq("ProximityTriggerSound TriggerProbability MinRefractory MaxRefractory TODMode KillReset " +
		"AllowGhostTriggering AllowNPCTriggering SpawnOnTrigger") {
		n.all(name)
	}
	s.leftovers(n, "an XmlSpawner")
	r.Spawners = append(r.Spawners, s)
}

// trigger says why a spawner would be wrong if it simply ran, or nothing.
func (r *reader) trigger(n *node) (why string) {
	note := func(is bool, what string) {
		if is && why == "" {
			why = "an XmlSpawner that " + what
		}
	}
	note(!r.flag(r.get(n, "IsRunning"), true), "is switched off")
	note(r.flag(r.get(n, "InContainer"), false), "is in a container")
	note(r.number(r.get(n, "ProximityRange"), -1) >= 0, "waits for someone to come near")
	note(r.real(r.get(n, "TODStart"), 0, math.MaxInt32) != r.real(r.get(n, "TODEnd"), 0, math.MaxInt32), "runs at a time of day")
	note(r.number(r.get(n, "SequentialSpawning"), -1) >= 0, "spawns in a sequence")
	note(r.flag(r.get(n, "ExternalTriggering"), false), "waits for a trigger")
	for name := range strings.FieldsSeq("SpeechTrigger SkillTrigger ItemTriggerName MobTriggerName PlayerPropertyName MobPropertyName ObjectPropertyName") {
		note(r.word(r.get(n, name)) != "", "waits for a trigger")
	}
	return why
}

var (
	objectBreak = regexp.MustCompile(`(?i):OBJ=`)
	objectKeys  = regexp.MustCompile(`(?i):MX=`)
	// An object is a type, and then perhaps arguments or properties.
	objectType = regexp.MustCompile(`(?s)^([A-Za-z_][\w.]*)\s*([,/].*)?$`)
)

// object reads an entry such as orc/hue/5:MX=2:SB=0.
func (r *reader) object(line int, text string) Entry {
	e, keys := Entry{Record: Record{Line: line, Sort: "XmlSpawner entries"}, Weight: 1, Most: 1}, &node{line: line}
	if at := objectKeys.FindStringIndex(text); at != nil {
		for pair := range strings.SplitSeq(text[at[0]+1:], ":") {
			name, value, _ := strings.Cut(pair, "=")
			keys.kids = append(keys.kids, scalar(strings.TrimSpace(name), line, value))
		}
		text = text[:at[0]]
	}
	r.part(&e.Record, func() { e.Most = r.number(r.get(keys, "MX"), 1) })
	for name, idle := range map[string]string{"SB": "0", "RT": "0", "TO": "0", "KL": "0", "RK": "0", "DN": "-1", "DX": "-1", "SP": "1", "PR": "-1"} {
		keys.unless(name, idle)
	}
	keys.all("CA") // which matters only in a sequence
	e.leftovers(keys, "an XmlSpawner's entry")
	switch parts := objectType.FindStringSubmatch(strings.TrimSpace(text)); {
	case parts == nil || isKeyword(parts[1]):
		e.Skip = cmp.Or(e.Skip, "an XmlSpawner's entry that is a keyword or an expression")
	case parts[2] != "":
		e.ignore(line, "the arguments, properties or expressions after a type in an XmlSpawner")
		fallthrough
	default:
		e.Type = parts[1]
	}
	return e
}

func isKeyword(word string) bool {
	word = strings.ToUpper(word)
	return strings.HasPrefix(word, "SETON") || slices.Contains(strings.Fields(
		"SET SETVAR SETACCOUNTTAG GIVE TAKE TAKEBYTYPE GUMP BROWSER SENDMSG SENDASCIIMSG MSG SAY BCAST WAIT WAITUNTIL WHILE IF GOTO "+
			"CAST DAMAGE POISON RESURRECT SOUND MUSIC EFFECT MEFFECT COMMAND SPAWN DESPAWN FOREACH"), word)
}
