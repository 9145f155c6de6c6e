package app_test

import (
	"fmt"
	"io"
	"reflect"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/store/patch"
	"boutdesk/assets/armoury"
	"boutdesk/model/folder"
	"boutdesk/model/progress"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

// Fuzzing seldom keeps JSON valid. This does: it makes each kind of figure in
// an event absurd in turn, and what the import would accept must do no harm.

func TestAbsurdFigures(t *testing.T) { absurdFigures(t, func(*testing.T, *tournament.Event) {}) }

func TestSoakAbsurdFiguresPrint(t *testing.T) {
	apptest.Soak(t)
	absurdFigures(t, func(t *testing.T, e *tournament.Event) {
		for _, id := range []string{"folders", "main-folders", "standings", "bracket", "report"} {
			plan, err := printing.NewPlan(id, printing.Source{Event: e}, printing.Selection{Players: printing.Numbers{1}})
			if err == nil {
				must(t, plan.Part(0, min(plan.Pages(), 4)).Write(t.Context(), io.Discard, nil))
			}
		}
	})
}

func absurdFigures(t *testing.T, use func(*testing.T, *tournament.Event)) {
	e, err := demo.New(demo.Options{Players: 9, Stage: tournament.Finished})
	must(t, err)
	folder.MarkPrinted(e, apptest.PlanOf(t, apptest.DemoDesk(t, 9, tournament.Finished), "tournament-sheets", printing.Selection{}).Sheets(), e)
	figures := map[string]reflect.Value{}
	findFigures("", reflect.ValueOf(e).Elem(), figures)
	if len(figures) < 50 {
		t.Fatalf("only %d kinds of figure were found", len(figures))
	}
	for path, figure := range figures {
		sound := figure.Int()
		for _, absurd := range []int64{-1, 0, 900, 1 << 40} {
			figure.SetInt(absurd)
			if e.CheckConsistency() != nil {
				continue
			}
			t.Run(fmt.Sprint(path, "=", absurd), func(t *testing.T) {
				defer func() {
					if cause := recover(); cause != nil {
						t.Error(cause)
					}
				}()
				progress.Next(e, armoury.Table())
				e.FinalStandings()
				folder.OutdatedSheets(e)
				must(t, checkInvariants(e))
				use(t, e)
			})
		}
		figure.SetInt(sound)
	}
}

// findFigures collects the first integer at each path, whatever its index in a list.
func findFigures(path string, v reflect.Value, found map[string]reflect.Value) {
	switch {
	case v.CanInt() && !found[path].IsValid():
		found[path] = v
	case v.Kind() == reflect.Pointer && !v.IsNil():
		findFigures(path, v.Elem(), found)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			findFigures(path, v.Index(i), found)
		}
	case v.Kind() == reflect.Struct:
		for _, field := range patch.Fields(v.Type()) {
			findFigures(path+"."+field.Name, v.FieldByIndex(field.Index), found)
		}
	}
}
