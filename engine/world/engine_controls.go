package world

import (
	"errors"
	"image"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// controls are how the engine drives a world. It reaches them with link.Of.
type controls struct{ w *World }

// Boot readies a new World, which must be the one that holds the controls.
func (c *controls) Boot(w *World, opts link.Options) {
	c.w = w
	w.boot(opts)
}

// Advance sets the clocks, of which ticks starts at zero, and runs the timers that are due.
func (c *controls) Advance(wall time.Time, ticks time.Duration) {
	c.w.looping = c.w.opts.Ticks != nil
	c.w.readClock(wall, c.w.started.Add(ticks))
	c.w.wheel.Advance(ticks)
}

// Wheel returns the world's timers.
func (c *controls) Wheel() *timer.Wheel { return c.w.wheel }

// AddPlugin returns the tag under which a plugin's code runs.
func (c *controls) AddPlugin(name string) timer.Tag { return c.w.guard.add(name) }

// Running returns the tag of the code that is running.
func (c *controls) Running() timer.Tag { return c.w.guard.running }

// Stopwatch returns what times the plugins' code, and their names by tag.
func (c *controls) Stopwatch() (*link.Stopwatch, []string) {
	return &c.w.guard.watch, c.w.guard.plugins
}

// Contain runs fn as a plugin's code, and reports whether it returned without a panic.
func (c *controls) Contain(plugin timer.Tag, in string, fn func()) bool {
	return c.w.contain(plugin, in, fn)
}

// These register content for the plugin that is running.

func (c *controls) AddItemKind(k ItemKind) error     { return declareKind(&c.w.catalog.items, k) }
func (c *controls) AddMobileKind(k MobileKind) error { return declareKind(&c.w.catalog.mobiles, k) }
func (c *controls) AddMap(spec MapSpec) error        { return c.w.registerMap(spec) }
func (c *controls) AddPartType(t *PartType) error    { return c.w.addPartType(t) }

func (c *controls) DiscardPart(name string) error { return c.w.discardPart(name) }

// RetireTable discards the table if it has no successor.
func (c *controls) RetireTable(name, successor string) error { return c.w.retireTable(name, successor) }

func (c *controls) EditItemKind(id string, edit func(*ItemKind)) error {
	return editKind(&c.w.catalog.items, id, edit)
}

func (c *controls) EditMobileKind(id string, edit func(*MobileKind)) error {
	return editKind(&c.w.catalog.mobiles, id, edit)
}

// AddOwnParts registers the parts that the world itself has.
func (c *controls) AddOwnParts() (err error) {
	for _, t := range savedParts() {
		err = errors.Join(err, c.w.addPartType(t))
	}
	return err
}

// These serve the catalogue.

// MergeKindsBy sets the function that calls Supply if kinds are asked for after MarkKindsStale.
func (c *controls) MergeKindsBy(merge func()) { c.w.catalog.merge = merge }

func (c *controls) MarkKindsStale() { c.w.catalog.stale = true }

// Code returns what Go code has said of kinds.
func (c *controls) Code() (link.Code[ItemKind], link.Code[MobileKind]) {
	return c.w.catalog.items.code, c.w.catalog.mobiles.code
}

// PrepareSupply does in slices what would otherwise make Supply slow.
func (c *controls) PrepareSupply(items link.Supply[ItemKind], mobiles link.Supply[MobileKind], pause func()) {
	prepareSupply(&c.w.catalog.items, items, pause)
	prepareSupply(&c.w.catalog.mobiles, mobiles, pause)
}

// Supply replaces all kinds. It reports whether any that is in use has changed, so that FollowKinds has work.
func (c *controls) Supply(items link.Supply[ItemKind], mobiles link.Supply[MobileKind]) bool {
	cat := &c.w.catalog
	cat.stale, cat.unlisted = false, false
	changed := resupply(&cat.items, items)
	return resupply(&cat.mobiles, mobiles) || changed
}

func (c *controls) FollowKinds(pause func()) int { return c.w.followKinds(pause) }
func (c *controls) SetWording(w link.Wording)    { c.w.wording = w }

// These check a kind but for its traits, and copy it with its defaults.

func (*controls) CheckKindID(id string) error               { return checkKindID(id) }
func (*controls) CheckItemKind(k *ItemKind) error           { return k.check() }
func (*controls) CheckMobileKind(k *MobileKind) error       { return k.check() }
func (*controls) FilledItemKind(k *ItemKind) ItemKind       { return k.filled() }
func (*controls) FilledMobileKind(k *MobileKind) MobileKind { return k.filled() }

// Sync lets stopped tasks unwind, and tells clients of all changes so far.
func (c *controls) Sync() {
	if c.w.guard.depth == 0 {
		c.w.unwindTasks()
	}
	c.w.sync()
}

// EndPass is Sync for a test that holds the loop.
func (c *controls) EndPass() {
	c.w.unwindTasks()
	c.w.sync()
}

// TakePanics returns the count of contained panics, and clears it.
func (c *controls) TakePanics() (panics int) {
	panics, c.w.guard.panics = c.w.guard.panics, 0
	return panics
}

// CloseTasks ends every task, and lets no more begin.
func (c *controls) CloseTasks() { c.w.closeTasks() }

// AwaitTasks waits for the work that closed tasks had left the loop with.
func (c *controls) AwaitTasks() { c.w.tasks.awaited.Wait() }

// These take a client's requests and answers.

func (*controls) ShowTooltip(by *Client, of Object)     { by.showTooltip(of) }
func (*controls) ShowContextMenu(by *Client, of Object) { by.showContextMenu(of) }

func (*controls) AnswerContextMenu(by *Client, p *packet.ContextMenuReply) { by.answerContextMenu(p) }
func (*controls) AnswerGump(by *Client, p *packet.GumpReply)               { by.answerGump(p) }
func (*controls) AnswerTarget(by *Client, p *packet.TargetReply)           { by.answerTarget(p) }
func (*controls) AnswerMenu(by *Client, p *packet.MenuReply)               { by.answerMenu(p) }
func (*controls) AnswerHue(by *Client, p *packet.HuePickerReply)           { by.answerHue(p) }
func (*controls) AnswerBookCover(by *Client, p *packet.BookCover)          { by.answerBookCover(p) }
func (*controls) AnswerBookPages(by *Client, p *packet.BookPages)          { by.answerBookPages(p) }

func (*controls) AnswerPrompt(by *Client, id uint32, answered bool, text string) {
	by.answerPrompt(id, answered, text)
}

// These serve the view.

// Revision returns that of an object's tooltip, or zero in an era with none.
func (c *controls) Revision(o Object) uint32 { return c.w.revisionOf(o) }

// Remains returns how to draw an item, and false if it is no corpse.
func (*controls) Remains(it *Item) (Remains, bool) { return it.remains() }

func (*controls) ShowBuffs(c *Client) { c.showBuffs() }

// Post has a function run in the loop's next pass.
func (c *controls) Post(fn func()) { c.w.opts.Post(fn) }

func (c *controls) SetDisplay(d display)       { c.w.feed.display = d }
func (*controls) Outlet(client *Client) outlet { return client.outlet }
func (*controls) ItemVeil(it *Item) Access     { return it.veil() }
func (*controls) MobileVeil(m *Mobile) Access  { return m.veil() }

func (*controls) MayUndress(by, wearer *Mobile) bool { return by.mayUndress(wearer) }

func (*controls) CanLookInto(m *Mobile, container *Item) bool { return m.lookInto(container) == nil }

func (*controls) AppendItems(to []*Item, on *Map, a image.Rectangle) []*Item {
	return on.appendItems(to, a)
}

func (*controls) AppendMultis(to []*Item, on *Map, a image.Rectangle) []*Item {
	return on.appendMultis(to, a)
}

func (*controls) Radius(it *Item) int { return it.radius() }

// Light returns the level of light for a client, which the caller must send it.
func (*controls) Light(c *Client) int { return c.relight() }

// Diffs returns how many patches of land and of statics a map has had applied.
func (*controls) Diffs(m *Map) (land, statics int) {
	if m.land.files == nil {
		return 0, 0
	}
	return m.land.files.Diffs()
}

func (*controls) AppendMobiles(to []*Mobile, on *Map, a image.Rectangle) []*Mobile {
	return on.appendMobiles(to, a)
}

func (*controls) AppendClients(to []*Client, on *Map, a image.Rectangle) []*Client {
	return on.appendClients(to, a)
}

// NextGain returns how long it is until a vital gains a point, and false if it will not.
func (*controls) NextGain(m *Mobile, v uo.Vital) (time.Duration, bool) { return m.nextGain(v) }

// ShowVital has those who watch a mobile told of one of its vitals.
func (c *controls) ShowVital(m *Mobile, v uo.Vital) { c.w.markMobile(m, link.Hits<<v) }

// These serve logins.

func (*controls) PasswordHash(a *Account) string { return a.hash }

func (c *controls) SetPasswordHash(a *Account, hash string) {
	c.w.touch(a)
	a.hash = hash
}

func (*controls) NoteLogin(a *Account, from netip.Addr) { a.noteLogin(from) }

func (*controls) CheckAccountName(name string) error { return CheckAccountName(name) }

func (*controls) NewCharacter(a *Account, slot int, c Choices) (*Mobile, error) {
	return a.newCharacter(slot, c)
}

// Attach puts a character that has no client in the world, and gives it one.
func (*controls) Attach(m *Mobile, out outlet, addr netip.AddrPort) *Client {
	return m.attach(out, addr)
}

// Settle brings a character into its regions, once its client has been shown the world.
func (*controls) Settle(m *Mobile) { m.settle() }

// Detach ends a client. Its character stays in the world.
func (*controls) Detach(client *Client) { client.detach() }

// Withdraw takes a character that has no client out of the world.
func (c *controls) Withdraw(m *Mobile) {
	m.setPresent(false)
	if m.strayed {
		c.w.touch(m)
	}
	m.settle()
}

func (*controls) SetLanguage(client *Client, language string) { client.language = language }

// These serve saving.

// Load begins to load a save that was made at a world time.
func (c *controls) Load(now Time) link.Loader { return newLoader(c.w, now) }

func (c *controls) Unsaved(all bool) bool           { return c.w.unsaved(all) }
func (c *controls) Freeze(sink link.Sink, all bool) { c.w.freeze(sink, all) }
func (c *controls) WriteSome(n int) (done bool)     { return c.w.writeSome(n) }

func (c *controls) Audit(n int, found func(link.Drift)) (round bool) { return c.w.audit(n, found) }

// RewindAudit has the next Audit start a round.
func (c *controls) RewindAudit() { c.w.journal.audited = 0 }

// RewindTouching and TouchSome enter every record in the journal, a few slots at a time.
func (c *controls) RewindTouching() { c.w.journal.touched, c.w.journal.counters = 0, worldRecord{} }

func (c *controls) TouchSome(n int) (done bool) { return c.w.touchSome(n) }

// Entity returns the holder of an ID, or nil.
func (c *controls) Entity(id ID) Entity { return c.w.entity(id) }
