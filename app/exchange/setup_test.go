package exchange_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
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

func jsonOf(tb testing.TB, d *app.Desk) string {
	tb.Helper()
	var text strings.Builder
	must(tb, exchange.WriteJSON(d, &text))
	return text.String()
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
