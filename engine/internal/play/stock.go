package play

import (
	"errors"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// NewTable returns a table with the engine's own handlers.
func NewTable(w *world.World) *Table {
	t := &Table{world: w, handlers: map[packet.ID][]handler{}}
	type id = packet.ID
	set(t, id{Code: 0x01}, func(vw *view.Viewer, _ *packet.Disconnect) { vw.Close(errLeft) })
	set(t, id{Code: 0x02}, func(vw *view.Viewer, p *packet.Step) { vw.Step(p.Direction, p.Sequence) })
	set(t, id{Code: 0x03}, func(vw *view.Viewer, p *packet.SayLatin1) {
		t.speak(vw.Mobile(), world.Speech{Text: p.Text, Type: p.Type, Hue: p.Hue})
	})
	set(t, id{Code: 0x06}, use)
	set(t, id{Code: 0x07}, lift)
	set(t, id{Code: 0x08}, drop)
	set(t, id{Code: 0x09}, func(vw *view.Viewer, p *packet.Click) { vw.Client().ShowLabel(w.Object(p.Serial)) })
	set(t, id{Code: 0x13}, equip)
	set(t, id{Code: 0x22}, func(vw *view.Viewer, _ *packet.Resync) { vw.Resync() })
	set(t, id{Code: 0x34}, status)
	set(t, id{Code: 0x3A}, func(vw *view.Viewer, p *packet.SetSkillLock) { vw.Mobile().SetSkillLock(p.Skill, p.Lock) })
	set(t, id{Code: 0x72}, warMode)
	set(t, id{Code: 0x73}, func(vw *view.Viewer, p *packet.Ping) { vw.Client().Send(p) })
	set(t, id{Code: 0x98}, name)
	set(t, id{Code: 0xAD}, func(vw *view.Viewer, p *packet.Say) {
		t.speak(vw.Mobile(), world.Speech{Text: p.Text, Type: p.Type, Hue: p.Hue, Keywords: p.Keywords})
	})
	set(t, id{Code: 0xBD}, func(vw *view.Viewer, _ *packet.VersionReply) { vw.Echo() })
	set(t, id{Code: 0xBF, Sub: 0x0B}, language)
	set(t, id{Code: 0xBF, Sub: 0x1A}, func(vw *view.Viewer, p *packet.SetStatLock) {
		if p.Stat <= uo.Int {
			vw.Mobile().SetStatLock(p.Stat, p.Lock)
		}
	})
	set(t, id{Code: 0xBF, Sub: 0x1E}, func(vw *view.Viewer, p *packet.HouseDesignRequest) {
		if it := w.Item(p.Serial); it != nil {
			vw.Client().ShowDesign(it)
		}
	})
	set(t, id{Code: 0xC8}, func(vw *view.Viewer, _ *packet.ViewRange) {
		vw.Client().Send(&packet.ViewRange{Tiles: world.ViewRange})
	})
	set(t, id{Code: 0xD1}, func(vw *view.Viewer, _ *packet.LogoutRequest) { vw.Client().Send(&packet.LogoutReply{Allowed: true}) })
	set(t, id{Code: 0xEC}, equipMacro)
	set(t, id{Code: 0xED}, unequipMacro)
	t.addAnswers()
	t.addRefusals()
	return t
}

var errLeft = errors.New("the player left")

func (t *Table) speak(m *world.Mobile, s world.Speech) {
	if t.Command != nil && t.Command(m, s.Text) {
		return
	}
	switch s.Type {
	case uo.SpeechEmote, uo.SpeechWhisper, uo.SpeechYell, uo.SpeechGuild, uo.SpeechAlliance, uo.SpeechCommand:
	default:
		s.Type = uo.SpeechNormal // so that no one passes for the system or a label
	}
	if s.Hue > 1001 { // beyond what the client's picker offers
		s.Hue = 0
	}
	m.Explain(m.Speak(s))
}

func use(vw *view.Viewer, p *packet.Use) {
	m := vw.Mobile()
	if p.Paperdoll {
		vw.ShowPaperdoll(m)
		return
	}
	m.Explain(m.Use(m.World().Object(p.Serial)))
}

func status(vw *view.Viewer, p *packet.StatusRequest) {
	m := vw.Mobile()
	switch of := m.World().Mobile(p.Serial); {
	case p.Query == packet.QuerySkills:
		vw.ShowSkills()
	case p.Query == packet.QueryStatus && of != nil && m.CanSee(of):
		vw.ShowStatus(of)
	}
}

func name(vw *view.Viewer, p *packet.NameRequest) {
	if of := vw.Mobile().World().Mobile(p.Serial); of != nil && vw.Mobile().CanSee(of) {
		vw.Client().Send(&packet.MobileName{Serial: p.Serial, Name: of.ShownName()})
	}
}

func warMode(vw *view.Viewer, p *packet.WarMode) {
	if m := vw.Mobile(); m.WarMode() != p.On {
		m.SetWarMode(p.On)
	} else {
		vw.Client().Send(p) // the client waits for an answer all the same
	}
}

func language(vw *view.Viewer, p *packet.Language) {
	if len(p.Code) == 3 {
		link.Of(vw.Mobile().World()).SetLanguage(vw.Client(), p.Code)
	}
}
