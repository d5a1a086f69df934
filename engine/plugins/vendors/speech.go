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

// Sells reports whether a mobile answers the word "buy": it has a [Shop], or another
// plugin sells through it and has given its kind the tag "seller". Only the nearest answers.
func Sells(m *world.Mobile) bool { return isVendor(m) || m.Kind().HasTag("seller") }

func servesAtAll(m *world.Mobile) bool { return isVendor(m) || isTeacher(m) }

func (st *state) hear(e *world.Heard) {
	vendor, _ := e.Listener.(*world.Mobile)
	if !servesAtAll(vendor) || e.By.Client() == nil {
		return
	}
	switch by := e.By; {
	case isVendor(vendor) && Asks(e, sayBuy, "buy", e.Has(sayVendorBuy), st.Range, Sells):
		by.Explain(act.Begin(by, st.dealing(vendor, by, st.showWares)))
	case Asks(e, saySell, "sell", e.Has(sayVendorSell), st.Range, isVendor):
		by.Explain(act.Begin(by, st.dealing(vendor, by, showOffers)))
	case Asks(e, sayTrain, "train", false, st.Range, isTeacher):
		by.Explain(act.Begin(by, st.training(vendor, by, func() error { return st.offerLessons(vendor, by, lessons(vendor, by)) })))
	case !by.Dead() && Asks(e, sayTime, "time", false, st.Range, servesAtAll):
		hour, _ := daylight.TimeAt(vendor.Map(), vendor.Position())
		vendor.Say(daylight.InWords(hour))
	}
}

// Asks reports whether the listener is the one to answer a word. The nearest that serves answers the word by
// itself or after "vendor". Any answers a sentence that begins with its name. So players can talk of buying in a shop.
// The keyword is the client's for the word, and toAny says that the client has found it after "vendor".
func Asks(e *world.Heard, k uo.Keyword, word string, toAny bool, within int, serves func(*world.Mobile) bool) bool {
	if !toAny && !e.Means(k, word) {
		return false
	}
	text := strings.ToLower(e.Text)
	alone := len(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })) == 1
	if toAny || alone || (world.Speech{Text: text}).Means(k, "vendor "+word) {
		return e.Nearest(within, serves)
	}
	return e.Nearest(within, func(m *world.Mobile) bool {
		rest, named := strings.CutPrefix(text, strings.ToLower(m.Name()))
		return serves(m) && named && strings.IndexAny(rest, " ,") == 0
	})
}
