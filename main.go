// Boutdesk runs the desk of a BattleTech championship, in a window or on the command line.
package main

import (
	_ "embed"
	"os"

	"boutdesk/app/cli"
	"boutdesk/app/home"
	"boutdesk/printing/raster"
	"boutdesk/views/display"
)

//go:embed FyneApp.toml
var manifest string

func main() {
	raster.SetCacheFolder(home.System().Cache)
	args, about := os.Args[1:], display.ReadManifest(manifest)
	if call, opens := cli.OpensWindow(args); opens {
		os.Exit(display.Run(about, call.Paths, call.Language))
	}
	os.Exit(cli.Run(args, about.Version))
}
