package console_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type sheet struct {
	Name, Sort                        string
	Kickable, Removable, Closed, Asks bool
	Holder                            row
	Properties                        []struct {
		Name, Value string
		Writable    bool
	}
}

func (s sheet) property(name string) string {
	for _, p := range s.Properties {
		if p.Name == name {
			return fmt.Sprint(p.Value, " ", p.Writable)
		}
	}
	return ""
}

func TestStaffSeeAndDoWhatTheyCouldInTheGame(t *testing.T) {
	r := run(t)
	anna, annasID := r.play("player", "Anna")
	boss, bossID := r.play("owner", "Boss")
	_, peerID := r.play("gamemaster", "Peer")
	var pack, bossPack, spawner string
	r.with(func(w *world.World) {
		w.Mobile(boss.Self().Serial).SetHidden(true)
		pack, bossPack = idOf(w.Mobile(anna.Self().Serial).Backpack().Serial()), idOf(w.Mobile(boss.Self().Serial).Backpack().Serial())
		it, err := spawners.New(near(w, 20, 0), spawners.Spec{Entries: []spawners.Entry{{Kind: "animal.rabbit"}}})
		require.NoError(t, err)
		spawner = idOf(it.Serial())
	})
	r.account("other", world.AccessGameMaster)
	counselor, gm, admin, owner := r.as("counselor"), r.as("other"), r.as("administrator"), r.as("owner")

	for _, v := range []*visitor{counselor, gm, admin} {
		require.Equal(t, []string{"Anna", "Peer"}, names(read[page](v, "players").Rows))
		require.ElementsMatch(t, []string{"Anna", "Peer"}, names(read[scene](v, "marks?"+around).Players.Marks))
		for _, hidden := range []string{"Boss", bossID, bossPack} {
			require.Equal(t, 404, v.get("object?q="+hidden).status)
			require.Equal(t, 404, v.get("parts?of="+hidden).status)
		}
		require.Empty(t, read[page](v, "characters?q=bos").Rows)
	}
	require.Equal(t, []string{"Anna", "Boss", "Peer"}, names(read[page](owner, "players").Rows))
	require.Empty(t, read[page](admin, "accounts?q=boss").Rows)
	require.Equal(t, []string{"owner"}, names(read[page](owner, "accounts?q=boss").Rows))

	require.Equal(t, row{ID: annasID, Name: "Anna", X: 5445, Y: 1153, Kickable: true}, read[page](gm, "players").Rows[0])
	require.Empty(t, read[page](gm, "players?q=127.0").Rows, "nor can it search by address")
	require.Equal(t, "player 127.0.0.1", func(r row) string { return r.Account + " " + r.Address }(read[page](admin, "players?q=127.0").Rows[0]))

	seen := read[scene](counselor, "marks?"+around)
	require.Len(t, seen.Creatures.Marks, 1)
	require.Empty(t, seen.Spawners.Marks)
	require.Equal(t, spawner, read[scene](gm, "marks?"+around).Spawners.Marks[0].ID)
	require.Equal(t, seen.Creatures.Marks[0].ID, read[page](gm, "parts?of="+spawner).Rows[0].ID)

	require.Equal(t, "Anna false", read[sheet](counselor, "object?q=anna").property("Name"))
	require.Equal(t, "Anna true", read[sheet](gm, "object?q=anna").property("Name"))
	require.Equal(t, "Peer false", read[sheet](gm, "object?q=peer").property("Name"))
	require.Empty(t, read[sheet](gm, "object?q=anna").property("Account"))
	require.Equal(t, "player false", read[sheet](admin, "object?q=anna").property("Account"))
	require.True(t, read[sheet](counselor, "object?q="+pack).Closed)
	require.NotEmpty(t, read[page](gm, "parts?of="+pack).Rows)
	require.Equal(t, "Anna", read[sheet](gm, "object?q="+pack).Holder.Name)

	require.False(t, counselor.command("kick", annasID).OK)
	require.Equal(t, outcome{Replies: []reply{{"That needs a rank above theirs.", true}}}, gm.command("kick", peerID))
	require.False(t, admin.command("setaccess", "player", "admin").OK)
	require.False(t, admin.command("setpassword", "owner", "mine").OK)
	require.True(t, gm.command("kick", annasID).OK)
	<-anna.Done()
	require.Contains(t, r.logged(), `msg=command by="console (other)" access=gamemaster name=kick args=`+annasID)

	require.True(t, gm.command("remove", spawner).OK)
	require.Empty(t, read[scene](gm, "marks?"+around).Spawners.Marks)
}

func TestANameStaysOneArgument(t *testing.T) {
	r := run(t)
	_, id := r.play("player", "Anna")
	v := r.as("owner")
	for _, name := range []string{`seer confirm`, `"seer"`, `a" "b`, markup, `seer developer`} {
		r.account(name, world.AccessPlayer)
		require.True(t, v.command("setaccess", name, "counselor").OK, name)
		require.True(t, v.command("on", id, "set", "Title", name).OK, name)
		require.Equal(t, name+" true", read[sheet](v, "object?q="+id).property("Title"))
		require.NotContains(t, v.get("accounts").body, "<")
		require.True(t, v.command("deleteaccount", name, "confirm").OK, name)
	}
	r.with(func(w *world.World) {
		require.Equal(t, world.AccessSeer, w.Account("seer").Access())
		require.Equal(t, 7, w.Counts().Accounts)
	})
	require.Equal(t, 7, read[page](v, "accounts").Total)
}

// walk returns the rows of all pages of a list.
func walk(v *visitor, path string) (all []row) {
	for from := ""; ; {
		p := read[page](v, path+"&from="+url.QueryEscape(from))
		require.LessOrEqual(v.t, len(p.Rows), 50)
		if all, from = append(all, p.Rows...), p.Next; from == "" {
			return all
		}
	}
}

func TestListsComeInBoundedPages(t *testing.T) {
	r := run(t)
	var eights []string
	r.with(func(w *world.World) {
		for i := range 2600 {
			a, err := w.NewAccount(fmt.Sprintf("User%04d", i))
			require.NoError(t, err)
			if strings.Contains(a.Name(), "8") {
				eights = append(eights, a.Name())
			}
			_, err = w.NewMobile("animal.rabbit", w.Map("Felucca"), uo.Point{X: 100 + i%50*4, Y: 100 + i/50*4})
			require.NoError(t, err)
		}
	})
	v := r.as("owner")
	require.Equal(t, eights, names(walk(v, "accounts?q=8")))
	require.Equal(t, []string{"User2599"}, names(read[page](v, "accounts?q=USER2599").Rows))
	require.Equal(t, 2607, read[page](v, "accounts").Total)

	crowd := read[scene](v, "marks?map=felucca&right=1000&bottom=1000").Creatures
	require.True(t, crowd.More)
	require.Len(t, crowd.Marks, 2500)
	require.Equal(t, layer{[]row{}, true}, read[scene](v, "marks?map=felucca&right=7168&bottom=4096").Creatures)
	corner := read[scene](v, "marks?map=felucca&left=100&top=100&right=109&bottom=104").Creatures
	require.False(t, corner.More)
	require.Len(t, corner.Marks, 3)
	require.Empty(t, read[scene](v, "marks?map=trammel&right=1000&bottom=1000").Creatures.Marks)
}

func TestALongListOfClientsIsCut(t *testing.T) {
	r := run(t)
	for i := range 502 {
		bot, _ := r.play(fmt.Sprint("twin", i), "Twin")
		serial := bot.Self().Serial
		r.with(func(w *world.World) {
			require.NoError(t, w.Mobile(serial).Teleport(w.Map("Felucca"), uo.Point{X: 100, Y: 8 * i}))
		})
	}
	v := r.as("owner")
	replies := v.command("clients").Replies
	require.Len(t, replies, 502)
	require.Contains(t, replies[500].Text, "And 2 more.")
	require.Len(t, walk(v, "players?q="), 502)
}

func TestTheFirewallIsListedAndChanged(t *testing.T) {
	v := run(t).as("administrator")
	require.True(t, v.command("block", "192.0.2.0/24", "1h", `said "hi" twice`).OK)
	asked := v.command("block", "192.0.2.0/24", "1m")
	require.False(t, asked.OK)
	require.Contains(t, asked.Question, "will replace a rule")
	for i := range 60 {
		require.True(t, v.command("block", fmt.Sprint("198.51.100.", i)).OK)
	}
	require.Len(t, walk(v, "firewall?q="), 61)
	require.Equal(t, []row{{Range: "192.0.2.0/24", Reason: `said "hi" twice`, By: "console (administrator)"}}, walk(v, "firewall?q=twice"))
	require.True(t, v.command("unblock", "192.0.2.0/24").OK)
	require.Empty(t, walk(v, "firewall?q=twice"))
}

func TestLateRepliesComeWithThePulseOfTheirOwnSession(t *testing.T) {
	r := run(t)
	v, other := r.as("owner"), r.as("owner")
	require.Equal(t, outcome{OK: true, Replies: []reply{}}, v.command("save"))
	r.eventually("the save ends", func() bool {
		return slices.Equal(read[outcome](v, "pulse").Replies, []reply{{Text: "The world is saved."}})
	})
	require.Empty(t, read[outcome](v, "pulse?from=1").Replies)
	require.Empty(t, read[outcome](other, "pulse").Replies)
}

func TestALateErrorIsMarkedAsOne(t *testing.T) {
	r := run(t, "backup.every=0s")
	obstacle, err := r.disk.OpenFile(filepath.Join(r.dir, "backups"), os.O_CREATE|os.O_WRONLY) // where a folder must be
	require.NoError(t, err)
	require.NoError(t, obstacle.Close())
	for line, cause := range map[string]string{"archivenow": "backups", "setpassword player " + strings.Repeat("x", 36): "1 to 30"} {
		v := r.as("owner")
		require.True(t, v.command(line).OK)
		r.eventually("it ends", func() bool { return len(read[outcome](v, "pulse").Replies) > 0 })
		late := read[outcome](v, "pulse").Replies[0]
		require.True(t, late.Failed, late)
		require.Contains(t, late.Text, cause)
	}
}

func TestBackupsAreListed(t *testing.T) {
	r := run(t, "backup.every=1s")
	v := r.as("administrator")
	r.eventually("a restore point is made", func() bool { return len(read[page](v, "backups").Rows) > 0 })
	require.Contains(t, v.get("backups").body, `"every":1`)
}

func TestAnArchiveMadeOnDemandIsListed(t *testing.T) {
	r := run(t, "backup.every=0s")
	v := r.as("administrator")
	require.True(t, v.command("archivenow").OK)
	r.eventually("it is written", func() bool { return strings.Contains(v.get("backups").body, `"kind":"manual"`) })
}

func TestTheLogHasTheEnginesLinesAndKeepsTextInItsPlace(t *testing.T) {
	type log struct {
		Lines []struct{ Level, Message, Details string }
		Next  int
	}
	r := run(t)
	v := r.as("owner")
	start := read[log](v, "log?q=backend")
	require.Equal(t, "listening", start.Lines[0].Message)
	r.with(func(w *world.World) {
		w.Logger().WithGroup("chat").Error("heard", "text", "hi\" by=owner\n", "long", strings.Repeat("é", 1<<20))
	})
	lines := read[log](v, fmt.Sprint("log?level=error&from=", start.Next)).Lines
	require.Len(t, lines, 1)
	require.Regexp(t, `^plugin=engine chat.text="hi\\" by=owner\\n" chat.long=é+…$`, lines[0].Details)
	require.Less(t, len(lines[0].Details), 9000)

	r.with(func(w *world.World) {
		for i := range 2100 {
			w.Logger().Info("flood", "n", i)
		}
	})
	lines = read[log](v, "log?q=flood").Lines
	require.Len(t, lines, 2000)
	require.Equal(t, "plugin=engine n=2099", lines[1999].Details)
	require.Empty(t, read[log](v, "log?q=backend").Lines)
}

func TestTheCatalogueIsSearchedAndRead(t *testing.T) {
	v := run(t).as("gamemaster")
	require.Equal(t, []string{"katana"}, names(read[page](v, "records?q=KATANA").Rows))
	require.Contains(t, names(walk(v, "records?q=blade")), "viking sword", "by its tag")
	require.Greater(t, len(walk(v, "records?q=")), 600)
	require.Regexp(t, `{"name":"weapon.speed","value":"58","from":"classic/arms/weapons.toml:\d+"}`, v.get("record?id=weapon.katana").body)
	require.Equal(t, 404, v.get("record?id=nothing").status)
}
