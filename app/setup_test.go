package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/printjob"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

func soak(t *testing.T) {
	t.Helper()
	if os.Getenv("BOUTDESK_SOAK") == "" {
		t.Skip("set BOUTDESK_SOAK=1 for the long version")
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func register(d *app.Desk, name string) error {
	_, err := d.AddPlayer(roster.Person{LastName: name}, false)
	return err
}

func wantRefusal(t *testing.T, err error, key string) {
	t.Helper()
	if !errors.Is(err, message.New(key)) {
		t.Fatalf("got %v, want %s", err, key)
	}
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// closedEvent returns the path of an event with these players, each added by one action.
func closedEvent(t *testing.T, world *apptest.World, names ...string) string {
	t.Helper()
	d, err := app.Create(filepath.Join(t.TempDir(), "Süd Cup"+app.Extension), tournament.New("Cup", 1), world.Options())
	must(t, err)
	for _, name := range names {
		must(t, register(d, name))
	}
	must(t, d.Close())
	return d.Path()
}

func wantAgreement(t *testing.T, d *app.Desk) {
	t.Helper()
	stored := apptest.Stored(t, d.Path())
	if !reflect.DeepEqual(stored.Event, d.Event()) || !reflect.DeepEqual(stored.Log, d.Log()) {
		t.Fatalf("screen and file differ after %v", d.Log().Last().What)
	}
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
