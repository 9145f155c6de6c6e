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
	"slices"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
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
	must(t, os.WriteFile(samplePath(store.Format, ".boutdesk.gz"), packed.Bytes(), 0o600))
	must(t, os.WriteFile(samplePath(store.Format, ".txt"), []byte(outline(d.Event())), 0o600))
}

// unpack returns the path of a copy of a gzipped sample.
func unpack(t *testing.T, sample string) (path string) {
	t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(bytesOf(t, sample)))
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
		d := open(t, path, options)
		must(t, d.Event().CheckConsistency())
		want := strings.ReplaceAll(string(bytesOf(t, samplePath(format, ".txt"))), "\r", "")
		if got := outline(d.Event()); got != want {
			t.Errorf("format %d reads as\n%s\nwant\n%s", format, got, want)
		}
	}
}
