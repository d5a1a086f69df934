package gump

import "github.com/uokit/uokit/gump/internal/art"

const (
	screenWidth, screenHeight = 640, 480 // the smallest game window

	border          = 10
	margin          = border + 10
	narrowestDialog = 200
	widestDialog    = screenWidth - 2*margin
)

// Dialog returns a framed gump with a title, which may be empty, above a column
// of widgets. It sizes itself, and opens in the middle of a 640 by 480 window.
// Its Name is the title.
func Dialog(title string, widgets ...Widget) *Gump {
	g := New(title)
	g.dialog(title, titleColor, widgets...)
	return g
}

func (g *Gump) dialog(title string, color Color, widgets ...Widget) {
	content := Column(widgets...)
	if title != "" {
		content = Column(RichText(Style{Color: color, Align: Center}.Text(title)), rule{}, content)
	}
	least, most := content.span()
	width := max(min(most, widestDialog), least, narrowestDialog)
	height := content.heightAt(width)
	if height == 0 {
		return
	}
	outerWidth, outerHeight := width+2*margin, height+2*margin
	g.X, g.Y = max(screenWidth-outerWidth, 0)/2, max(screenHeight-outerHeight, 0)/2
	g.Page(0)
	g.Background(0, 0, outerWidth, outerHeight, art.Stone)
	g.TiledImage(border, border, outerWidth-2*border, outerHeight-2*border, art.Dark)
	content.place(g, box{margin, margin, width, height})
}

// Notice returns a dialog with a text and the button "Okay".
func Notice(title, text string) *Gump {
	return Dialog(title, Text(text), arrow(art.Okay, Label("Okay"), nil))
}

// Warning returns a dialog with a red title, a text, and the buttons "Okay" and
// "Cancel". It answers as [Confirm] does.
func Warning(title, text string, answer func(ok bool)) *Gump {
	const red = 0xFF6655
	return question(title, red, text, "Okay", "Cancel", answer)
}

// Confirm returns a dialog with a text and the buttons "Yes" and "No". A close by
// the player answers false; one by the server or a disconnection does not answer.
// answer may be nil. OnReply and OnClose are left free for the caller.
func Confirm(title, text string, answer func(yes bool)) *Gump {
	return question(title, titleColor, text, "Yes", "No", answer)
}

func question(title string, color Color, text, yes, no string, answer func(bool)) *Gump {
	if answer == nil {
		answer = func(bool) {}
	}
	g := New(title)
	g.dialog(title, color, Text(text), Row(
		arrow(art.Okay, Label(yes), func(*Reply) { answer(true) }),
		arrow(art.Cross, Label(no), func(*Reply) { answer(false) }),
	))
	g.edit().dismissed = func() { answer(false) }
	return g
}
