package staff

import (
	"cmp"
	"fmt"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

type broadcastArgs struct {
	Text string `arg:"rest"`
}

func (t *tools) addUpkeep(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{Name: "broadcast", Aliases: []string{"bcast"}, Access: gameMaster, Help: "Tells every player something."}, broadcast)
	for _, c := range []struct {
		name, help string
		run        func(*engine.Call) error
	}{
		{"admin", "Opens the administrator's gump. At the terminal it shows the shard's figures.", t.admin},
		{"clients", "Lists the players who are connected.", listClients},
		{"dumptimers", "Counts the running timers by plugin and callback.", dumpTimers},
		{"save", "Commits now, and says when that is on disk.", t.save},
		{"archivenow", "Writes the save to an archive of its own.", archiveNow},
		{"archivestatus", "Shows what backups there are, and when the next is due.", archiveStatus},
		{"prunearchives", "Archives the finished periods, and removes what the settings do not keep.", pruneArchives},
	} {
		engine.HandleCommand(s, engine.Command{Name: c.name, Access: admin, Help: c.help}, func(call *engine.Call, _ *engine.NoArgs) error { return c.run(call) })
	}
	engine.HandleCommand(s, engine.Command{Name: "restart", Access: admin, Help: "Saves, and starts the shard anew. With the word force, it does so even if the world cannot be saved."},
		func(c *engine.Call, a *endArgs) error { return t.end(c, a, "restart", "restarting") })
	engine.HandleCommand(s, engine.Command{Name: "shutdown", Access: admin, Help: "Saves, and stops the shard. With the word force, it does so even if the world cannot be saved."},
		func(c *engine.Call, a *endArgs) error { return t.end(c, a, "shutdown", "stopping") })
	engine.HandleCommand(s, engine.Command{Name: "savefrequency", Access: admin, Help: "Sets the period of restore points, and how long before each the players are warned."}, t.saveFrequency)
}

func broadcast(c *engine.Call, a *broadcastArgs) error {
	if c.By != nil {
		c.World.TellAll("Staff message from " + c.By.Name() + ": " + a.Text)
		return nil
	}
	c.World.TellAll("Staff message: " + a.Text)
	c.Replyf("Told %s.", count(c.World.Counts().Clients, "player"))
	return nil
}

type endArgs struct {
	Force string `arg:"optional"`
}

func (t *tools) end(c *engine.Call, a *endArgs, command, doing string) error {
	if a.Force != "" && !strings.EqualFold(a.Force, "force") {
		return fmt.Errorf("write %s, or %[1]s force", command)
	}
	t.shard.End(engine.Ending{Restart: command == "restart", Force: a.Force != "", Then: func(err error) {
		if err != nil {
			report(c, err)
			c.Replyf("Mend the disk, or write: %s force. The shard then tries to leave an archive elsewhere, and else loses the latest changes.", command)
			return
		}
		text := "The shard is " + doing + "."
		if c.World.TellAll(text); c.By == nil {
			c.Reply(text)
		}
	}})
	return nil
}

func (t *tools) admin(c *engine.Call) error {
	if c.By != nil {
		t.panel(c).overview()
		return nil
	}
	for _, f := range figures(t.shard, c.World) {
		c.Replyf("%s: %s", f.name, f.value)
	}
	return nil
}

func figures(shard *engine.Shard, w *world.World) []fact {
	loop, n := shard.Stats(), w.Counts()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return []fact{
		{"Loop", fmt.Sprintf("%.0f passes a second, at %.1f%% load", loop.Rate, 100*loop.Load)},
		{"Longest hold by saving", loop.SaveHold.Round(time.Microsecond).String()},
		{"Players", fmt.Sprintf("%d connected, of %s", n.Clients, count(n.Accounts, "account"))},
		{"World", count(n.Items, "item") + ", " + count(n.Mobiles, "mobile")},
		{"Running", count(n.Timers, "timer") + ", " + count(n.Tasks, "task")},
		{"Panics contained", fmt.Sprint(n.Panics)},
		{"Heap", size(int64(heap[0].Value.Uint64()))},
		{"Restore points", describeSchedule(w)},
		{"Lockdown", describeLockdown(w)},
	}
}

// clients returns the players that the caller may know of, in the order of their names.
func clients(c *engine.Call) []*world.Client {
	all := slices.DeleteFunc(slices.Collect(c.World.Clients()), func(other *world.Client) bool { return !known(c, other.Mobile()) })
	slices.SortFunc(all, func(a, b *world.Client) int { return cmp.Compare(a.Mobile().Name(), b.Mobile().Name()) })
	return all
}

func clientFacts(c *world.Client) []string {
	return []string{c.Mobile().Name(), c.Mobile().Account().Name(), c.Addr().Addr().String(), c.Version().String()}
}

func listClients(c *engine.Call) error {
	all := clients(c)
	for _, client := range all[:min(len(all), mostLines)] {
		c.Reply(strings.Join(clientFacts(client), ", "))
	}
	if len(all) > mostLines {
		c.Replyf("And %d more. The admin gump and the web console list all.", len(all)-mostLines)
	}
	c.Replyf("%s connected.", count(len(all), "player"))
	return nil
}

func dumpTimers(c *engine.Call) error {
	timers, total := c.World.Timers(), 0
	for _, t := range timers {
		total += t.Count
	}
	c.Replyf("%s running. The log has the whole list.", count(total, "timer"))
	for i, t := range timers {
		c.World.Logger().Info("timers", "count", t.Count, "of", t.Plugin, "func", t.Func)
		if i < mostAnswers {
			c.Replyf("%d (%.1f%%) %s: %s", t.Count, 100*float64(t.Count)/float64(total), t.Plugin, t.Func[strings.LastIndex(t.Func, "/")+1:])
		}
	}
	return nil
}
