package console

import (
	"embed"
	"io/fs"
	"net/http"
	"path"

	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/world"
)

//go:embed web
var web embed.FS

func optionalPages(w *world.World) (names []string) {
	if help.Listed(w) {
		names = append(names, "help")
	}
	if jail.Listed(w) {
		names = append(names, "jail")
	}
	return names
}

// pages returns the names of the pages that a rank may open.
func (c *console) pages(rank world.Access) []string {
	names := append([]string{"map", "players", "inspect", "commands"}, c.optional...)
	if rank >= world.AccessGameMaster {
		names = append(names, "catalog")
	}
	if rank >= admin {
		names = append(names, "charts", "accounts", "firewall", "backups")
	}
	if rank >= c.LogAccess {
		names = append(names, "log")
	}
	return names
}

func (c *console) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", assets())
	mux.Handle("GET /api/session", c.handle(inJSON(c.whoIsThere)))
	mux.Handle("POST /api/session", c.handle(inJSON(c.signIn)))
	mux.Handle("DELETE /api/session", c.handle(inJSON(c.signOut)))
	mux.Handle("GET /api/pulse", c.signed(counselor, inJSON(c.pulse)))
	mux.Handle("GET /api/marks", c.signed(counselor, inJSON(c.marks)))
	mux.Handle("GET /api/tile", c.signed(counselor, c.tile))
	mux.Handle("GET /api/players", c.signed(counselor, inJSON(c.players)))
	mux.Handle("GET /api/object", c.signed(counselor, inJSON(c.inspect)))
	mux.Handle("GET /api/parts", c.signed(counselor, inJSON(c.parts)))
	mux.Handle("GET /api/characters", c.signed(counselor, inJSON(c.characters)))
	mux.Handle("GET /api/pages", c.signed(counselor, inJSON(c.calls)))
	mux.Handle("GET /api/page", c.signed(counselor, inJSON(c.call)))
	mux.Handle("GET /api/jail", c.signed(counselor, inJSON(c.jailRecord)))
	mux.Handle("POST /api/command", c.signed(counselor, inJSON(c.command)))
	mux.Handle("GET /api/records", c.signed(world.AccessGameMaster, inJSON(c.records)))
	mux.Handle("GET /api/record", c.signed(world.AccessGameMaster, inJSON(c.record)))
	mux.Handle("GET /api/charts", c.signed(admin, inJSON(c.charts)))
	mux.Handle("GET /api/accounts", c.signed(admin, inJSON(c.accounts)))
	mux.Handle("GET /api/firewall", c.signed(admin, inJSON(c.firewall)))
	mux.Handle("GET /api/backups", c.signed(admin, inJSON(c.listBackups)))
	mux.Handle("GET /api/log", c.signed(c.LogAccess, inJSON(c.log)))
	return c.guard(mux)
}

func assets() http.Handler {
	files, _ := fs.Sub(web, "web") // the name is valid
	serve := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".js" {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8") // whatever the host's table of types says
		}
		serve.ServeHTTP(w, r)
	})
}
