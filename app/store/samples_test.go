package store_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/extras"
	"boutdesk/app/printjob"
	"boutdesk/app/store"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

var writeSample = flag.Bool("write-sample", false, "write the sample of the current format into testdata")

// A sample is an event file as an earlier version wrote it, and beside it, in
// words, what it holds. Once a version is released its sample never changes.
func samplePath(format int, extension string) string {
	return filepath.Join("testdata", fmt.Sprintf("format-%d%s", format, extension))
}

// outline says what was derived from an event, independent of how it is stored.
func outline(e *tournament.Event) string {
	var text strings.Builder
	fmt.Fprintln(&text, e.Details.Name, "-", e.Stage())
	for _, row := range e.Standings().Rows {
		fmt.Fprintf(&text, "%d. %s, %d points, %d:%d\n", row.Place, row.Player.Label(), row.Points, row.Tally.Made, row.Tally.Conceded)
	}
	for _, bout := range e.Bracket().Bouts {
		fmt.Fprintf(&text, "%s beats %s\n", bout.Winner().Name, bout.Loser().Name)
	}
	for _, entry := range slices.Concat(e.Pools[0].A, e.Main.Plans[0].Pool) {
		fmt.Fprintf(&text, "%s, %d BV, %d points, %d items\n", entry.Name(), entry.BV(), entry.Points(), len(entry.Unit.Equipment))
	}
	if !e.Settings.IsChampionship() {
		outlinePack(&text, e)
	}
	return text.String()
}

func outlinePack(text *strings.Builder, e *tournament.Event) {
	p := e.Settings.Own
	fmt.Fprintln(text, p.Name.DE, p.Ranking.Keys, p.Scenario(1).Name.EN, p.Scenario(1).Turns, e.Settings.Texts.Handout.EN)
	for _, row := range e.FinalStandings() {
		account := row.Player.Account
		fmt.Fprintf(text, "%d. %s: scores %v, mark %d, lot %d, fee %d, paid %v, %q\n",
			row.Place, row.Player.Label(), p.Figures(row.Tally), row.Marks[0], row.Lot, account.Due(e.Details.Fee), account.Paid, account.Note)
	}
	for _, slot := range e.Timetable {
		fmt.Fprintf(text, "day %d, %s, bout %d, %q\n", slot.Day, slot.Span(e.Settings), slot.Bout, slot.Title.EN)
	}
	fmt.Fprintf(text, "%d days, %s: %s\n", e.Details.Days(), e.Prizes[0].Name.EN, e.Label(e.Prizes[0].Winner))
}

// sampleDesk holds a finished event with some of everything that format 2 has added.
func sampleDesk(t *testing.T) *app.Desk {
	t.Helper()
	d, rng := apptest.DemoDesk(t, 5, tournament.Registration), rand.New(rand.NewPCG(1, 2))
	s, details := rulestest.WithEveryKey(), d.Event().Details
	s.Bouts, s.Cut, s.MechsPerBout, s.Texts.Handout = 1, 3, 2, message.Text{EN: "Bring dice."}
	s.Own.Awards[0].Counts, s.Own.Scenarios = true, []rules.Scenario{{Name: message.Text{EN: "Ridge"}, Turns: 8}}
	s.Own.Outcome.Steps = []rules.Step{{Leader: 10, Other: 10}, {Lead: 5, Leader: 15, Other: 5}}
	details.Date, details.LastDay, details.Fee = d.Now(), d.Now().AddDate(0, 0, 1), 1250
	must(t, errors.Join(
		d.ChangeSettings(s), d.ChangeDetails(details), d.Draw(tournament.Draw{Method: tournament.ByLot, Seed: 7}),
		extras.SetMark(d, tournament.Mark{Award: "painting", Player: 2, Value: 8}),
		extras.SetPrizes(d, []tournament.Prize{{Name: message.Text{EN: "Fairest opponent"}, Winner: 3}}),
		extras.SetAccount(d, 1, roster.Account{OwnFee: true, Fee: 500, Paid: true, Note: "Student"}),
		extras.SetTimetable(d, []timetable.Slot{{Day: 1, Start: 600, Bout: 1}, {Day: 2, Start: 750, Title: message.Text{EN: "Lunch"}, Minutes: 60}}),
	))
	for _, p := range d.Event().Pairings[:2] {
		must(t, d.RecordLines(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rulestest.Tally(rng, s.Own)}))
	}
	must(t, d.CloseRound())
	for _, id := range []knockout.BoutID{{Round: knockout.SemiFinal, Index: 1}, knockout.TheFinal} {
		must(t, d.RecordKnockOut(knockout.Result{Bout: id, Report: knockout.Report{Scores: new(rulestest.Tally(rng, s.Own))}}))
	}
	must(t, d.ChangeField(tournament.FieldChange{Kind: tournament.Withdrawal, Player: d.Event().Standings().Rows[3].Player.ID, Bout: 2}))
	return d
}

func writeCurrentSample(t *testing.T) {
	t.Helper()
	d := sampleDesk(t)
	must(t, printjob.SavePDF(t.Context(), d, apptest.PlanOf(t, d, "tournament-sheets", printing.Selection{}), filepath.Join(t.TempDir(), "sheets.pdf"), nil))
	must(t, errors.Join(d.SetTable(tournament.Table{Number: 1, Name: "Window"}), d.Undo(), d.Redo(), d.Close()))
	pack(t, d.Path(), samplePath(store.Format, ".boutdesk.gz"))
	must(t, os.WriteFile(samplePath(store.Format, ".txt"), []byte(outline(d.Event())), 0o600))
}

func pack(t *testing.T, path, sample string) {
	t.Helper()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(apptest.BytesOf(t, path))
	must(t, errors.Join(err, packer.Close(), os.WriteFile(sample, packed.Bytes(), 0o600)))
}

// unpack returns the path of a copy of a gzipped sample.
func unpack(t *testing.T, sample string) (path string) {
	t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(apptest.BytesOf(t, sample)))
	must(t, err)
	data, err := io.ReadAll(unpacker)
	path = filepath.Join(t.TempDir(), strings.TrimSuffix(filepath.Base(sample), ".gz"))
	must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return path
}

func TestASampleOfEveryFormatStillOpens(t *testing.T) {
	if *writeSample {
		writeCurrentSample(t)
	}
	for format := 1; format <= store.Format; format++ {
		path, options := unpack(t, samplePath(format, ".boutdesk.gz")), apptest.NewWorld(t).Options()
		_, err := app.Check(path, options)
		must(t, err)
		d := apptest.Open(t, path, options)
		must(t, d.Event().CheckConsistency())
		want := strings.ReplaceAll(string(apptest.BytesOf(t, samplePath(format, ".txt"))), "\r", "")
		if got := outline(d.Event()); got != want {
			t.Errorf("format %d reads as\n%s\nwant\n%s", format, got, want)
		}
	}
}
