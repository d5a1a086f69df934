package console_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

// report has a bot say a text, and then page the staff with it as a report of harassment.
func (r *rig) report(bot *client.Client, text string) {
	serial := bot.Self().Serial
	r.with(func(w *world.World) {
		require.NoError(r.t, w.Mobile(serial).Speak(world.Speech{Text: text}))
		require.NoError(r.t, help.Send(w.Mobile(serial), help.Harassment, text, text))
	})
}

type call struct {
	Number                            int
	ID, Name, Category, Text, Claimer string
	Answers, Speech                   []help.Line
}

type record struct {
	Remaining, NextTerm float64
	Character           string
	Terms               []struct{ Reason, By, EndedBy string }
}

func TestPagesAreReadAndAnsweredByRank(t *testing.T) {
	r := run(t)
	bot, id := r.play("player", "Anna")
	r.report(bot, markup)
	counselor, gm := r.as("counselor"), r.as("gamemaster")
	want := call{Number: 1, ID: id, Name: "Anna", Category: "Harassment", Text: markup}
	require.Equal(t, []call{want}, read[struct{ Rows []call }](counselor, "pages?q=ONERROR").Rows)
	require.Empty(t, read[page](counselor, "pages?q=horse").Rows)
	require.Equal(t, 1, read[struct{ Pages int }](counselor, "pulse").Pages)
	require.Equal(t, want, read[call](counselor, "page?number=1"))
	require.Equal(t, markup, read[call](gm, "page?number=1").Speech[0].Text)
	require.Regexp(t, `msg="speech read".* by="console \(gamemaster\)" page=1`, r.logged())
	require.Equal(t, 400, gm.get("page?number=x").status)

	require.True(t, counselor.command("claimpage", "1").OK)
	require.False(t, gm.command("closepage", "1").OK)
	require.True(t, counselor.command(`answerpage 1 "Hush," I said.`).OK)
	got := read[call](gm, "page?number=1")
	require.Equal(t, []string{"the counselor", `"Hush," I said.`}, []string{got.Claimer, got.Answers[0].Text})
	require.True(t, counselor.command("closepage", "1").OK)
	require.Equal(t, 404, gm.get("page?number=1").status)
}

func TestJailRecordsAreReadByRank(t *testing.T) {
	r := run(t)
	_, id := r.play("player", "Anna")
	counselor, gm, admin := r.as("counselor"), r.as("gamemaster"), r.as("administrator")
	require.Equal(t, record{NextTerm: 900, Character: id}, read[record](gm, "jail?character=Anna"))
	require.False(t, counselor.command("jail", id).OK)
	require.True(t, gm.command("jail "+id+" 2h "+markup).OK)

	got := read[record](counselor, "jail?character="+id)
	require.InDelta(t, 7200, got.Remaining, 600)
	require.Equal(t, []string{"", markup, "the gamemaster"}, []string{got.Character, got.Terms[0].Reason, got.Terms[0].By})
	require.Contains(t, admin.get("accounts?q=Anna").body, `"jailed":true`)
	require.True(t, admin.command("unjail", id).OK)
	got = read[record](admin, "jail?account=player")
	require.Zero(t, got.Remaining)
	require.Equal(t, []string{id, "the administrator"}, []string{got.Character, got.Terms[0].EndedBy})
	require.Empty(t, read[record](admin, "jail?account=seer").Character)
	require.Equal(t, 404, admin.get("jail?account=nobody").status)
}

func TestTheConsoleWorksWithoutHelpOrJail(t *testing.T) {
	for _, absent := range []string{help.Name, jail.Name} {
		r := runWith(t, standard.Plugin().Without(absent))
		_, id := r.play("player", "Anna")
		owner := r.as("owner")
		pages := read[struct{ Pages []string }](owner, "session").Pages
		require.NotContains(t, pages, absent)
		require.Contains(t, pages, map[string]string{help.Name: jail.Name, jail.Name: help.Name}[absent])
		require.Empty(t, read[page](owner, "pages").Rows)
		require.Equal(t, absent == help.Name, read[struct{ Record bool }](owner, "object?q="+id).Record)
		require.Equal(t, absent == help.Name, owner.get("jail?account=player").status == 200)
		require.Equal(t, 200, owner.get("accounts").status)
		require.Equal(t, 200, owner.get("pulse").status)
	}
}

func TestABrowserAnswersAReportAndJailsAPlayer(t *testing.T) {
	r := run(t)
	b := openBrowser(t)
	bot, _ := r.play("player", markup)
	r.report(bot, markup)
	b.signIn(r, "administrator")
	b.see("#queued", "1")
	b.open("help")
	b.see("td", markup)
	b.click(`td a[href="#help?number=1"]`)
	b.see(".call .stream p", markup)
	b.press("Claim")
	b.see(".call", "Claimed by the administrator")
	b.write("[name=answer]", `"Quiet" `+markup+"\n")
	b.see(".call > p", `the administrator: "Quiet" `+markup)
	b.await(`!document.querySelector("main img")`)

	b.click(".call h2 a")
	b.see(".record", "Never jailed.")
	b.write("[name=reason]", markup+"\n")
	b.see(".record", "In jail for 14 min more.")
	b.open("accounts")
	b.write("[type=search]", "onerror")
	b.await(`document.querySelectorAll("tbody tr").length === 1`)
	b.see("td", "jailed")
	b.click(`td a[href="#jail?account=player"]`)
	b.see(".record p", markup)
	b.await(`!document.querySelector("main img") && document.querySelector("[name=term]").value === "30m"`)
	b.press("Release")
	b.see("dialog", "End this term now?")
	b.press("Release")
	b.see(".record", "ended by the administrator")

	b.visit("help?number=1")
	b.press("Close page")
	b.see("main p", "The queue is empty.")
}
