package apptest

import (
	"os"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/demo"
	"boutdesk/app/exchange"
	"boutdesk/app/printjob"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

// Open opens an event until the test ends.
func Open(t *testing.T, path string, o app.Options) *app.Desk {
	t.Helper()
	d, err := app.Open(path, o)
	must(t, err)
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}

// DemoDesk is a desk with the demo event at the start of a stage.
func DemoDesk(t *testing.T, players int, stage tournament.Stage) *app.Desk {
	t.Helper()
	e, err := demo.New(demo.Options{Players: players, Stage: stage})
	must(t, err)
	return NewDesk(t, e)
}

// PlanOf plans a document that must be ready to print.
func PlanOf(t *testing.T, d *app.Desk, id string, s printing.Selection) *printing.Plan {
	t.Helper()
	plan, err := printjob.Plan(d, id, s)
	must(t, err)
	return plan
}

// ImportJSON opens what a text imports to, and demands that a refusal leaves no file.
func ImportJSON(t *testing.T, text string) (*app.Desk, error) {
	t.Helper()
	folder, options := t.TempDir(), NewWorld(t).Options()
	source, path := filepath.Join(folder, "e.json"), filepath.Join(folder, "e"+app.Extension)
	must(t, os.WriteFile(source, []byte(text), 0o600))
	if err := exchange.ImportJSON(source, path, options); err != nil {
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("a refused import left %v", files)
		}
		return nil, err
	}
	return Open(t, path, options), nil
}
