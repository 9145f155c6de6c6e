package backup_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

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

func open(t *testing.T, path string, o app.Options) *app.Desk {
	t.Helper()
	d, err := app.Open(path, o)
	must(t, err)
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}
