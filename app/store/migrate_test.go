package store_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/demo"
	"boutdesk/app/printjob"
	"boutdesk/app/store"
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
	return text.String()
}

func writeCurrentSample(t *testing.T) {
	t.Helper()
	d := demoDesk(t, 5, tournament.Finished)
	must(t, printjob.SavePDF(t.Context(), d, planOf(t, d, "tournament-sheets", printing.Selection{}), filepath.Join(t.TempDir(), "sheets.pdf"), nil))
	must(t, errors.Join(d.SetTable(tournament.Table{Number: 1, Name: "Window"}), d.Undo(), d.Redo(), d.Close()))
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(bytesOf(t, d.Path()))
	must(t, errors.Join(err, packer.Close()))
	must(t, os.WriteFile(samplePath(store.Format(), ".boutdesk.gz"), packed.Bytes(), 0o600))
	must(t, os.WriteFile(samplePath(store.Format(), ".txt"), []byte(outline(d.Event())), 0o600))
}

func unpackSample(t *testing.T, format int) (path string) {
	t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(bytesOf(t, samplePath(format, ".boutdesk.gz"))))
	must(t, err)
	data, err := io.ReadAll(unpacker)
	path = filepath.Join(t.TempDir(), "sample"+app.Extension)
	must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return path
}

func TestASampleOfEveryFormatStillOpens(t *testing.T) {
	if *writeSample {
		writeCurrentSample(t)
	}
	for format := 1; format <= store.Format(); format++ {
		path, options := unpackSample(t, format), apptest.NewWorld(t).Options()
		_, err := app.Check(path, options)
		must(t, err)
		d := open(t, path, options)
		must(t, d.Event().CheckConsistency())
		want := strings.ReplaceAll(string(bytesOf(t, samplePath(format, ".txt"))), "\r", "")
		if got := outline(d.Event()); got != want {
			t.Errorf("format %d reads as\n%s\nwant\n%s", format, got, want)
		}
	}
}

func TestAnOlderFormatIsMigratedAfterASnapshot(t *testing.T) {
	world := apptest.NewWorld(t)
	e, err := demo.New(demo.Options{Players: 40, Seed: 1<<63 + 1, Stage: tournament.Finished})
	must(t, err)
	old, err := app.Create(filepath.Join(t.TempDir(), "old"+app.Extension), e, world.Options())
	must(t, err)
	must(t, old.SetTable(tournament.Table{Number: 1, Name: "Window"}))
	export, want := jsonOf(t, old), *old.Event()
	must(t, old.Close())
	before := bytesOf(t, old.Path())

	released := store.Migrations
	t.Cleanup(func() { store.Migrations = released })
	want.Details.Place = "migrated"
	store.Migrations = append(slices.Clip(released), func(event map[string]any) error {
		event["details"].(map[string]any)["place"] = "migrated"
		return nil
	})

	_, err = app.Check(old.Path(), world.Options())
	if must(t, err); !bytes.Equal(bytesOf(t, old.Path()), before) {
		t.Error("only looking at the file altered it")
	}
	imported, err := importJSON(t, export)
	must(t, err)
	migrated := open(t, old.Path(), world.Options())
	for _, d := range []*app.Desk{migrated, imported} {
		if !reflect.DeepEqual(d.Event(), &want) || d.Log().Last().Kind != "event-migrated" {
			t.Errorf("got %+v, after %s", d.Event().Details, d.Log().Last().Kind)
		}
		wantRefusal(t, d.Undo(), "log.nothing-to-undo")
		must(t, d.SetTable(tournament.Table{Number: 2, Name: "Door"}))
	}
	snapshots := slices.DeleteFunc(migrated.Backups().Snapshots(), func(s snapshot.Snapshot) bool { return s.Cause != snapshot.BeforeMigration })
	if len(snapshots) != 1 {
		t.Fatalf("snapshots before the migration: %v", snapshots)
	}
	must(t, errors.Join(migrated.Close(), imported.Close()))

	store.Migrations = released
	_, err = store.Read(snapshots[0].Path)
	must(t, err)
	_, err = store.Read(old.Path())
	wantRefusal(t, err, "file.newer")
}
