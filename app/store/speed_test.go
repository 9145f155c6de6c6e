package store_test

import (
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/model/folder"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
)

// largestEvent has 512 players, every result, and every sheet printed.
func largestEvent(b *testing.B) *tournament.Event {
	b.Helper()
	e, err := demo.New(demo.Options{Players: tournament.MaxPlayers, Stage: tournament.Main})
	must(b, err)
	must(b, e.Reopen(true))
	var sheets []sheetcode.Code
	for n := range 9 * tournament.MaxPlayers {
		sheets = append(sheets, sheetcode.Code{Event: e.Details.Code, Folder: 1 + n/9, Sheet: 1 + n%9})
	}
	folder.MarkPrinted(e, sheets, e)
	return e
}

func BenchmarkCommitWith512Players(b *testing.B) {
	d := apptest.NewDesk(b, largestEvent(b))
	line := d.Event().Lines[1000]
	for b.Loop() {
		line.Made = (line.Made + 1) % 3
		must(b, d.RecordLines(line))
	}
}

func BenchmarkOpenWith512Players(b *testing.B) {
	world := apptest.NewWorld(b)
	d := world.NewDesk(b, largestEvent(b))
	must(b, d.Close())
	for b.Loop() {
		reopened, err := app.Open(d.Path(), world.Options())
		must(b, err)
		must(b, reopened.Close())
	}
}
