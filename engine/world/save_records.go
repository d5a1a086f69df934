package world

import (
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

//go:generate go tool github.com/uokit/uokit/gen

// These structs are the saved forms of entities. They stand apart from the forms
// in memory, which are free to change.

// worldRecord holds the next ID of each sort, so that none is issued twice.
//
//uokit:saved uokit.world v1
type worldRecord struct {
	nextItem, nextMobile, nextAccount, nextRow ID
}

//uokit:saved uokit.item v1
type itemRecord struct {
	kind   string `save:"intern"`
	on     string `save:"intern"` // the map of an item on the ground
	parent ID     // a container, or a mobile that wears or holds it
	at     uo.Point
	stamp  uint32
	amount uint16 `save:"default=1"`
	layer  uo.Layer

	graphic      uo.Graphic
	hue          uo.Hue
	hued, hidden bool
	fixed, loose bool   // its kind's Immovable is overruled
	name         string `save:"intern"`
	glow         *uint8 // nil for its kind's
}

//uokit:saved uokit.mobile v2
type mobileRecord struct {
	kind   string `save:"intern"`
	on     string `save:"intern"`
	at     uo.Point
	facing uo.Direction
	stats  [3]uint16
	vitals [3]vitalRecord
	skills []skillRecord

	name, title       string `save:"intern"`
	body              uo.Body
	hue               uo.Hue
	hued              bool
	hair, beard       uo.Graphic
	hairHue, beardHue uo.Hue
	race              uo.Race
	female, hidden    bool
	stowed            bool
	notoriety         uo.Notoriety
	locks             [3]uo.Lock
	account           ID
	slot              int
	dead              bool
	inborn            uint8 // a bit each for strength, dexterity, intelligence and hit points that follow the kind
}

// Version 1 told the dead by their body, and saved a crime or a murder count as the character's notoriety.
func migrateMobileRecordV1(_ *mobileRecordV1, next *mobileRecordV2) {
	if next.account == 0 {
		return
	}
	if next.body.IsGhost() {
		next.dead, next.body = true, next.race.Body(next.female)
	}
	if next.notoriety == uo.Criminal || next.notoriety == uo.Murderer {
		next.notoriety = 0
	}
}

type vitalRecord struct {
	value, max uint16
	pace       time.Duration
	since      Time
}

type skillRecord struct {
	id    uo.Skill
	value uint16
	cap   uint16 `save:"default=1000"`
	lock  uo.Lock
}

//uokit:saved uokit.account v1
type accountRecord struct {
	name, hash         string
	access             Access
	banned             bool
	created, lastLogin time.Time
	addresses          []netip.Addr
}

//uokit:saved uokit.row v1
type rowRecord struct {
	table  string `save:"intern"`
	number int64
	text   string
}

func (w *World) counters() worldRecord {
	return worldRecord{nextItem: w.items.next, nextMobile: w.mobiles.next, nextAccount: w.accounts.next, nextRow: w.rows.next}
}

func (it *Item) encode(w *serial.Writer) (ID, *serial.Schema) {
	r := itemRecord{
		kind: it.kind.ID, at: it.at.point(), stamp: it.stamp, amount: it.amount, layer: it.layer,
		graphic: it.graphic, hue: it.hue, name: it.ownName(), glow: it.ownGlow(),
		hued: it.flags&itemHued != 0, hidden: it.flags&itemHidden != 0,
		fixed: it.flags&itemFixed != 0, loose: it.flags&itemLoose != 0,
	}
	switch p := it.parent.(type) {
	case *Map:
		r.on = p.spec.Name
	case *Item:
		r.parent = p.id
	case *Mobile:
		r.parent = p.id
	}
	r.Encode(w)
	return it.id, r.Schema()
}

// item returns the item of a record, in no place yet.
func (r *itemRecord) item(id ID, kind *itemKind) *Item {
	it := &Item{kind: kind, at: spotOf(r.at), stamp: r.stamp, amount: r.amount, layer: r.layer}
	it.id, it.graphic, it.hue = id, r.graphic, r.hue
	for bit, set := range [...]bool{r.hued, r.fixed, r.loose, r.hidden} { // in the order of itemFlags
		if set {
			it.flags |= 1 << bit
		}
	}
	if r.name != "" {
		it.grow().name = r.name
	}
	if r.glow != nil {
		it.extra().glow = new(*r.glow)
	}
	return it
}

func (m *Mobile) encode(w *serial.Writer) (ID, *serial.Schema) {
	var skills [uo.SkillCount]skillRecord
	r := mobileRecord{
		kind: m.kind.ID, on: m.on.spec.Name, at: m.at.point(), facing: m.facing.Facing(),
		stats: m.stats, locks: m.locks, skills: skills[:len(m.skills)],
		name: m.name, title: m.title, body: m.body, hue: m.hue, hued: m.hued,
		hair: m.hair.Graphic, hairHue: m.hair.Hue, beard: m.beard.Graphic, beardHue: m.beard.Hue,
		race: m.race, female: m.female, hidden: m.hidden, stowed: m.stowed, dead: m.dead, notoriety: m.notoriety, inborn: m.asInborn(),
	}
	for i, v := range m.vitals {
		r.vitals[i] = vitalRecord(v)
	}
	for i, s := range m.skills {
		skills[i] = skillRecord{id: s.id, value: s.value, cap: s.cap, lock: s.lock}
	}
	if m.account != nil {
		r.account, r.slot = m.account.id, m.account.slotOf(m)
	}
	r.Encode(w)
	return m.id, r.Schema()
}

// mobile returns the mobile of a record, with no account yet.
func (r *mobileRecord) mobile(id ID, kind *mobileKind, on *Map) *Mobile {
	m := &Mobile{
		kind: kind, on: on, at: spotOf(r.at), facing: r.facing, stats: r.stats, locks: r.locks,
		name: r.name, title: r.title, body: r.body, hue: r.hue, hued: r.hued,
		hair: Hair{r.hair, r.hairHue}, beard: Hair{r.beard, r.beardHue},
		race: r.race, female: r.female, hidden: r.hidden, stowed: r.stowed, dead: r.dead, notoriety: r.notoriety,
		skills: make([]skill, len(r.skills)), savedInborn: r.inborn,
	}
	m.id = id
	for i, v := range r.vitals {
		m.vitals[i] = vital(v)
	}
	for i, s := range r.skills {
		m.skills[i] = skill{id: s.id, value: s.value, cap: s.cap, lock: s.lock}
	}
	return m
}

func (a *Account) encode(w *serial.Writer) (ID, *serial.Schema) {
	r := accountRecord{name: a.name, hash: a.hash, access: a.access, banned: a.banned, created: a.created, lastLogin: a.lastLogin, addresses: a.addresses}
	r.Encode(w)
	return a.id, r.Schema()
}

func (r *accountRecord) account(id ID, w *World) *Account {
	a := &Account{world: w, name: r.name, hash: r.hash, access: r.access, banned: r.banned, created: r.created, lastLogin: r.lastLogin, addresses: r.addresses}
	a.id = id
	return a
}

func (r *row) encode(w *serial.Writer) (ID, *serial.Schema) {
	record := rowRecord{table: r.table.name, number: r.key.number, text: r.key.text}
	record.Encode(w)
	return r.id, record.Schema()
}
