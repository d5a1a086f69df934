package importer

import (
	"context"
	"encoding/json"
	"flag"
	"io"

	"github.com/uokit/uokit/engine"
)

func subcommand() engine.Subcommand {
	var (
		onMap                  string
		all, asJSON, filesOnly bool
	)
	return engine.Subcommand{
		Name: "import", Operands: "PATH...", Summary: "bring in a RunUO, ServUO or ModernUO shard's data", DryRun: true,
		Flags: func(f *flag.FlagSet) {
			f.StringVar(&onMap, "map", "", "put decorations on `MAP`, whatever their folders are called")
			f.BoolVar(&filesOnly, "files-only", false, "make no doors in the map's frames, moongates or altars")
			f.BoolVar(&all, "all", false, "list every note, and every record that is skipped")
			f.BoolVar(&asJSON, "json", false, "print the report as JSON, with every note")
		},
		Run: func(ctx context.Context, in *engine.Invocation) error {
			report, err := Import(ctx, in.World, Options{Paths: in.Operands, Map: onMap, FilesOnly: filesOnly, DryRun: in.DryRun})
			if err != nil {
				return err
			}
			if asJSON {
				out := json.NewEncoder(in.Out)
				out.SetIndent("", "  ")
				return out.Encode(report)
			}
			text := report.String()
			if all {
				text = report.Full()
			}
			if in.DryRun {
				text += "\nThis was a dry run: nothing has changed.\n"
			}
			_, err = io.WriteString(in.Out, text)
			return err
		},
	}
}
