package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/exchange"
	"boutdesk/app/printjob"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func open(t *testing.T, path string, o app.Options) *app.Desk {
	t.Helper()
	d, err := app.Open(path, o)
	must(t, err)
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}

func editRaw(t *testing.T, path string, edit func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
}

func demoDesk(t *testing.T, players int, stage tournament.Stage) *app.Desk {
	t.Helper()
	e, err := demo.New(demo.Options{Players: players, Stage: stage})
	must(t, err)
	return apptest.NewDesk(t, e)
}

func planOf(t *testing.T, d *app.Desk, id string, s printing.Selection) *printing.Plan {
	t.Helper()
	plan, err := printjob.Plan(d, id, s)
	must(t, err)
	return plan
}

// importJSON opens what a text imports to, and demands that a refusal leaves no file.
func importJSON(t *testing.T, text string) (*app.Desk, error) {
	t.Helper()
	folder, options := t.TempDir(), apptest.NewWorld(t).Options()
	source, path := filepath.Join(folder, "e.json"), filepath.Join(folder, "e"+app.Extension)
	must(t, os.WriteFile(source, []byte(text), 0o600))
	if err := exchange.ImportJSON(source, path, options); err != nil {
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("a refused import left %v", files)
		}
		return nil, err
	}
	return open(t, path, options), nil
}
