package lull

import "runtime/debug"

// bootPercent is GOGC during a boot. It is not off, since a plugin's Start may make any amount of garbage.
const bootPercent = 900

// Boot makes collections rare until done is called. Nearly all that a world allocates
// as it loads stays alive, so they would find little to free.
// Like [Watch], it is only for a process's main.
func Boot() (done func()) {
	percent := int(read("/gc/gogc:percent"))
	if percent < 0 || percent >= bootPercent {
		return func() {}
	}
	debug.SetGCPercent(bootPercent)
	return func() { debug.SetGCPercent(percent) }
}
