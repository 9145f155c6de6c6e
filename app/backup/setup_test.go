package backup_test

import (
	"testing"

	"boutdesk/app"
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
