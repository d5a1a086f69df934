// Package standard bundles the stock plugins.
//
// To leave one out, use [engine.Plugin.Without]. To replace one, list a plugin
// of the same name beside the bundle.
package standard

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/plugins/vendors"
)

// Plugin returns a plugin that includes every stock one.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "standard", Includes: []engine.Plugin{
		arms.Plugin(),
		followers.Plugin(),
		goods.Plugin(),
		money.Plugin(),
		starter.Plugin(),
		vendors.Plugin(),
	}}
}
