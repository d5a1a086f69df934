package vendors

import (
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// The numbers of the client's phrases.
const (
	sayVendorBuy  uo.Keyword = 0x003C
	sayTrain      uo.Keyword = 0x006C
	sayTime       uo.Keyword = 0x009E
	sayVendorSell uo.Keyword = 0x014D
	sayBuy        uo.Keyword = 0x0171
	saySell       uo.Keyword = 0x0177
)

func servesAtAll(m *world.Mobile) bool { return isVendor(m) || isTeacher(m) }

func (st *state) hear(e *world.Heard) {
	vendor, _ := e.Listener.(*world.Mobile)
	if !servesAtAll(vendor) || e.By.Client() == nil {
		return
	}
	switch by := e.By; {
	case st.asks(e, sayBuy, "buy", e.Has(sayVendorBuy), isVendor):
		by.Explain(act.Begin(by, st.dealing(vendor, by, st.showWares)))
	case st.asks(e, saySell, "sell", e.Has(sayVendorSell), isVendor):
		by.Explain(act.Begin(by, st.dealing(vendor, by, showOffers)))
	case st.asks(e, sayTrain, "train", false, isTeacher):
		by.Explain(act.Begin(by, st.training(vendor, by, func() error { return st.offerLessons(vendor, by, lessons(vendor, by)) })))
	case !by.Dead() && st.asks(e, sayTime, "time", false, servesAtAll):
		hour, _ := daylight.TimeAt(vendor.Map(), vendor.Position())
		vendor.Say(daylight.InWords(hour))
	}
}

// asks reports whether the listener is the one to answer a word. The nearest that serves answers the word by
// itself or after "vendor". Any answers a sentence that begins with its name. So players can talk of buying in a shop.
func (st *state) asks(e *world.Heard, k uo.Keyword, word string, toAny bool, serves func(*world.Mobile) bool) bool {
	if !toAny && !e.Means(k, word) {
		return false
	}
	text := strings.ToLower(e.Text)
	alone := len(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })) == 1
	if toAny || alone || (world.Speech{Text: text}).Means(k, "vendor "+word) {
		return e.Nearest(st.Range, serves)
	}
	return e.Nearest(st.Range, func(m *world.Mobile) bool {
		rest, named := strings.CutPrefix(text, strings.ToLower(m.Name()))
		return serves(m) && named && strings.IndexAny(rest, " ,") == 0
	})
}
