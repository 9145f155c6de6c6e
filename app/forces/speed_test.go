package forces_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/forces"
	"boutdesk/app/home"
	"boutdesk/app/sharedtest"
	"boutdesk/app/store/library"
	"boutdesk/app/unitlib"
	"boutdesk/assets/armoury"
	"boutdesk/model/folder"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

// BenchmarkForces has 64 players with six units each, out of a library of 8,000: the reference units, and copies with other models.
func BenchmarkForces(b *testing.B) {
	const size, players, perList = 8000, 64, 6
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	d, folder := apptest.NewDesk(b, apptest.PackEvent(b, "swiss", players, nil)), b.TempDir()
	read, err := unitlib.Read(b.Context(), home.Dirs{}, []string{sharedtest.Path(b, "units", "wide.zip"), sharedtest.Path(b, "units", "mtf")}, nil)
	must(err)
	units := read.Units()
	mechs := xslices.Filter(units, func(u unit.Unit) bool { return u.Type == unit.Biped })
	for i := 0; len(units) < size+430; i++ { // some 430 files repeat a unit
		u := mechs[i%len(mechs)]
		u.Model, u.MULID = fmt.Sprintf("%s-Z%d", u.Model, i), 0
		units = append(units, u)
	}
	_, err = d.Home().Library().Add(units, nil)
	must(err)
	for n, p := range d.Event().Players {
		lines := xslices.Map(mechs[n*perList:][:perList], func(u unit.Unit) string { return u.Name() + " 3/4" })
		if n%8 == 0 {
			lines[0] = "Hunchbak HBK-4G 4/5" // a typo is the slowest line
		}
		must(os.WriteFile(filepath.Join(folder, p.Name()+".txt"), []byte(strings.Join(lines, "\n")), 0o600))
	}
	var arrivals []forces.Arrival
	var known *forces.Catalogue
	readAll := func() {
		known, err = forces.NewCatalogue(nil, d.Home().Library())
		must(err)
		arrivals, err = forces.Collect(b.Context(), d.Event(), []string{folder}, known, nil)
		must(err)
		for _, a := range arrivals {
			d.Event().Settings.Own.Force.Judge(a.List, armoury.Table()).Findings()
		}
	}
	readAll()
	must(forces.Take(d, arrivals, ""))
	b.Run("read-match-check", func(b *testing.B) {
		for b.Loop() {
			readAll()
		}
		b.ReportMetric(float64(len(known.Cards)), "units")
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			library.Query{Text: "a", Year: library.Span{To: 3150}}.Find(known.Cards)
		}
	})
	b.Run("change-a-crew", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			must(forces.Editor{Desk: d, Player: 2}.SetCrew(0, unit.Crew{Gunnery: i % 2, Piloting: 4}))
			playerforce.Statuses(d.Event(), armoury.Table())
		}
	})
	b.Run("enter-a-slip", func(b *testing.B) {
		table := d.Event().Bout(1)[0]
		for i := 0; b.Loop(); i++ {
			line := tournament.SheetLine{Bout: 1, Player: table.A, Tally: rules.NewTally(i%20, 0)}
			must(d.RecordLines(line, line.Mirror(table.B)))
		}
	})
	benchmarkFolders(b, d)
}

func benchmarkFolders(b *testing.B, d *app.Desk) {
	b.Helper()
	var plan *printing.Plan
	b.Run("folders", func(b *testing.B) {
		for b.Loop() {
			var err error
			if plan, err = printing.NewPlan("folders", printing.Source{Event: d.Event()}, printing.Selection{}); err == nil {
				err = plan.Write(b.Context(), io.Discard, nil)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(plan.Pages()), "pages")
	})
	b.Run("find-outdated", func(b *testing.B) {
		e := *d.Event()
		folder.MarkPrinted(&e, plan.Sheets(), &e)
		for b.Loop() {
			folder.OutdatedSheets(&e)
		}
	})
}
