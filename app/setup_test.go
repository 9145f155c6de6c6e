package app_test

import (
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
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
