package apptest

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// Soak skips a test unless the long versions are asked for.
func Soak(t *testing.T) {
	t.Helper()
	if os.Getenv("BOUTDESK_SOAK") == "" {
		t.Skip("set BOUTDESK_SOAK=1 for the long version")
	}
}

// Register adds a player.
func Register(d *app.Desk, name string) error {
	_, err := d.AddPlayer(roster.Person{LastName: name}, false)
	return err
}

// WantRefusal fails the test unless the error is the message with this key.
func WantRefusal(t *testing.T, err error, key string) {
	t.Helper()
	if !errors.Is(err, message.New(key)) {
		t.Fatalf("got %v, want %s", err, key)
	}
}

// BytesOf reads a file.
func BytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// ClosedEvent returns the path of an event with these players, each added by one action.
func ClosedEvent(t *testing.T, world *World, names ...string) string {
	t.Helper()
	d, err := app.Create(filepath.Join(t.TempDir(), "Süd Cup"+app.Extension), tournament.New("Cup", 1), world.Options())
	must(t, err)
	for _, name := range names {
		must(t, Register(d, name))
	}
	must(t, d.Close())
	return d.Path()
}

// WantAgreement fails the test unless the file holds what the desk shows.
func WantAgreement(t *testing.T, d *app.Desk) {
	t.Helper()
	stored := Stored(t, d.Path())
	if !reflect.DeepEqual(stored.Event, d.Event()) || !reflect.DeepEqual(stored.Log, d.Log()) {
		t.Fatalf("screen and file differ after %v", d.Log().Last().What)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
