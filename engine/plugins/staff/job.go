package staff

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// reportEvery is how often a job tells its caller how far it is.
const reportEvery = time.Second

// A job is the long work of a command. It runs in slices, so that the game goes on.
type job struct {
	call     *engine.Call
	least    world.Access
	task     *world.Task
	reported world.Time
	waited   bool // so the command has returned
	ended    bool // by cancel, or by a loss of rank
}

// begin runs work as a job, for as long as the caller has a rank.
func (t *tools) begin(c *engine.Call, least world.Access, work func(*job)) {
	j := &job{call: c, least: least, reported: c.World.Now()}
	world.Go(c.World, func(task *world.Task) {
		j.task, t.jobs = task, append(t.jobs, j)
		defer func() { t.jobs = slices.DeleteFunc(t.jobs, func(other *job) bool { return other == j }) }()
		work(j)
	})
}

// step comes before each piece of the work, and reports whether to go on.
func (j *job) step(progress func() string) bool {
	if !j.task.Yield() {
		return !j.ended
	}
	c, now := j.call, j.call.World.Now()
	j.waited = true
	if rank(c) < j.least || c.Account != nil && c.Account.Access() < j.least {
		j.ended = true
	}
	if !j.ended && now.Sub(j.reported) >= reportEvery {
		j.reported = now
		word := "area"
		if rank(c) >= admin {
			word = "global"
		}
		c.Replyf("%s To stop it, write: %s cancel", progress(), word)
	}
	return !j.ended
}

// cancel stops the jobs of the caller's own account, and those of lower ranks.
func (t *tools) cancel(c *engine.Call) {
	stopped := 0
	for _, j := range t.jobs {
		if !j.ended && (j.call.Account == c.Account || rank(j.call) < rank(c) || rank(c) == world.AccessOwner) {
			j.ended = true
			stopped++
		}
	}
	if stopped == 0 {
		c.Reply("No command of yours is running.")
		return
	}
	c.Replyf("Cancelled %s.", count(stopped, "command"))
}
