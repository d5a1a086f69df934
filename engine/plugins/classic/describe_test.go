package classic_test

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/world"
)

// plain returns a value as JSON has it, without what is zero or empty. A function is its name.
func plain(v reflect.Value) any {
	object := map[string]any{}
	switch {
	case !v.IsValid() || v.IsZero() && v.Kind() != reflect.Struct && v.Kind() != reflect.Bool && !v.CanInt() && !v.CanUint():
		return nil
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint():
		return float64(v.Uint())
	case v.CanFloat():
		return float64(int64(v.Float()*1e6+1e9+0.5)-1e9) / 1e6
	case v.Kind() == reflect.Bool:
		return v.Bool()
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() == reflect.Func:
		name := runtime.FuncForPC(v.Pointer()).Name()
		return strings.ToLower(name[strings.LastIndex(name, ".")+1:])
	case v.Kind() == reflect.Pointer:
		return plain(v.Elem())
	case v.Kind() == reflect.Slice:
		var list []any
		for _, e := range v.Seq2() {
			list = append(list, plain(e))
		}
		return list
	case v.Kind() == reflect.Map:
		for key, e := range v.Seq2() {
			object[fmt.Sprint(key)] = plain(e)
		}
	default:
		for f, e := range v.Fields() {
			if !e.IsZero() && (e.Kind() != reflect.Slice || e.Len() > 0) {
				object[f.Name] = plain(e)
			}
		}
	}
	return object
}

// describeKind returns the fields of a kind, its traits by their types, and the parts of a new instance.
func describeKind[K any](fields K, traits []world.Trait, parts func() []world.Part) map[string]any {
	all := plain(reflect.ValueOf(fields)).(map[string]any)
	for _, t := range traits {
		all[fmt.Sprintf("%T", t)] = plain(reflect.ValueOf(t))
	}
	if parts != nil {
		for _, p := range parts() {
			all["part "+p.PartType().Schema.Name] = true
			if spells := reflect.ValueOf(p).Elem().FieldByName("spells"); spells.IsValid() {
				all["spells"] = fmt.Sprintf("%x", spells)
			}
		}
	}
	return all
}

// describeContent returns every kind and recipe of a world, and its kits, each under a name.
func describeContent(w *world.World, kits []starter.Kit) map[string]map[string]any {
	all := map[string]map[string]any{}
	for k := range w.ItemKinds() {
		bare := *k
		bare.Traits, bare.Hooks, bare.Parts = nil, nil, nil
		all["item "+k.ID] = describeKind(bare, k.Traits, k.Parts)
	}
	for k := range w.MobileKinds() {
		bare := *k
		bare.Traits, bare.Hooks, bare.Parts = nil, nil, nil
		all["mobile "+k.ID] = describeKind(bare, k.Traits, k.Parts)
	}
	for _, r := range crafting.Recipes(w) {
		all["recipe "+r.Makes] = describeKind(r, nil, nil)
	}
	for i, k := range kits {
		all[fmt.Sprintf("kit %02d", i)] = describeKind(k, nil, nil)
	}
	return all
}
