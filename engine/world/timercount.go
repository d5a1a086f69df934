package world

// A TimerCount is the number of running timers that share a plugin and a callback.
type TimerCount struct {
	Plugin string // whose code started them, or "engine"
	Func   string // the callback's full name, such as "main.(*Lamp).burnOut"
	Count  int
}

// Timers counts the running timers, most first. It visits each one, so it is for finding leaks.
func (w *World) Timers() (counts []TimerCount) {
	for _, o := range w.wheel.Origins() {
		counts = append(counts, TimerCount{w.guard.plugins[o.Tag], o.Func, o.Count})
	}
	return counts
}
