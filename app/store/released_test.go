package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/store/patch"
	"boutdesk/model/folder"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// Commit 8623121 wrote these files. None of their printed sheets was outdated.
const (
	// The folders, with covers and vehicles, and the seeded list are printed. The last action is undone.
	releasedPreliminary = "testdata/format-1-printed-preliminary.boutdesk.gz"
	releasedDump        = "testdata/format-1-printed-preliminary.json.gz"
	// The knock-out folders, the bracket and the standings are printed, and the signal is given.
	releasedMain = "testdata/format-1-printed-main.boutdesk.gz"
)

func printedSheets(e *tournament.Event) (sheets []sheetcode.Code) {
	for _, entry := range e.Folders {
		for sheet := range entry.Printed {
			if entry.IsPrinted(sheet) {
				sheets = append(sheets, sheetcode.Code{Event: e.Details.Code, Round: entry.Round, Folder: entry.Number, Sheet: sheet})
			}
		}
	}
	return sheets
}

// wantCurrentSheets demands that each printed sheet has the digest that printing it now would give it.
// If this fails after a field was added to a unit or a setting, leave that field out of JSON while it is zero.
func wantCurrentSheets(t *testing.T, e *tournament.Event, count int) {
	t.Helper()
	sheets, reprinted := printedSheets(e), patch.Clone(e)
	for i := range reprinted.Folders {
		clear(reprinted.Folders[i].Printed)
	}
	folder.MarkPrinted(reprinted, sheets, e)
	if len(sheets) != count || !reflect.DeepEqual(reprinted.Folders, e.Folders) {
		t.Errorf("%d sheets are printed, want %d. Their digests were\n%v\nand are now\n%v", len(sheets), count, e.Folders, reprinted.Folders)
	}
}

func TestSheetsPrintedByTheReleaseAreNotOutdated(t *testing.T) {
	for sample, count := range map[string]int{releasedPreliminary: 51, releasedMain: 32} {
		path, options := unpack(t, sample), apptest.NewWorld(t).Options()
		_, err := app.Check(path, options)
		must(t, err)
		d := apptest.Open(t, path, options)
		wantCurrentSheets(t, d.Event(), count)
		if outdated := folder.OutdatedSheets(d.Event()); len(outdated) > 0 {
			t.Errorf("%s: outdated are %v", sample, outdated)
		}
		details := d.Event().Details
		details.Name = "Another name"
		must(t, d.ChangeDetails(details))
		if len(folder.OutdatedSheets(d.Event())) == 0 {
			t.Errorf("%s: a new name outdates no sheet", sample)
		}
	}
}

func TestADumpOfTheReleaseImportsWhole(t *testing.T) {
	imported, err := apptest.ImportJSON(t, string(apptest.BytesOf(t, unpack(t, releasedDump))))
	must(t, err)
	original := apptest.Open(t, unpack(t, releasedPreliminary), apptest.NewWorld(t).Options())
	if !reflect.DeepEqual(imported.Event(), original.Event()) || !reflect.DeepEqual(imported.Log(), original.Log()) {
		t.Errorf("the event or its log differs from that in the file; the log ends with %s", imported.Log().Last().Kind)
	}
	_, err = imported.Attachment(imported.Event().Details.Logo)
	must(t, err)
}

func formatOf(t *testing.T, path string) (format string) {
	t.Helper()
	copied := filepath.Join(t.TempDir(), "copy")
	must(t, os.WriteFile(copied, apptest.BytesOf(t, path), 0o600))
	editRaw(t, copied, func(tx *bolt.Tx) error {
		format = string(tx.Bucket([]byte("boutdesk")).Get([]byte("format")))
		return nil
	})
	return format
}

func TestAFileOfFormat1IsUpgradedByItsFirstChangeAndStaysWhole(t *testing.T) {
	for sample, printed := range map[string]int{releasedPreliminary: 51, releasedMain: 32} {
		path, world := unpack(t, sample), apptest.NewWorld(t)
		released := apptest.BytesOf(t, path)
		d := world.Reopen(t, apptest.Open(t, path, world.Options()))
		event, log := d.Event(), d.Log()
		world.SetDiskFull(true)
		apptest.WantRefusal(t, d.Undo(), "file.disk-full")
		world.SetDiskFull(false)
		if !event.Settings.IsChampionship() || !bytes.Equal(apptest.BytesOf(t, path), released) {
			t.Fatalf("%s: opening and a failed action changed the file, or it is no championship", sample)
		}

		undone := 0
		for _, more := d.Log().NextUndo(); more; _, more = d.Log().NextUndo() {
			must(t, d.Undo())
			if undone++; undone == 1 {
				kept, _ := xslices.Find(d.Backups().Snapshots(), func(s snapshot.Snapshot) bool { return s.Cause == snapshot.BeforeMigration })
				if formatOf(t, path) != "2" || formatOf(t, kept.Path) != "1" || !reflect.DeepEqual(apptest.Stored(t, kept.Path).Event, event) {
					t.Errorf("%s: the file has format %s, and its snapshot %s", sample, formatOf(t, path), formatOf(t, kept.Path))
				}
			}
		}
		if undone < 2 || len(printedSheets(d.Event())) == printed {
			t.Errorf("%s: %d actions were undone, and every sheet is still printed", sample, undone)
		}
		d = world.Reopen(t, d)
		for range undone {
			must(t, d.Redo())
		}
		if !reflect.DeepEqual(d.Event(), event) || !reflect.DeepEqual(d.Log()[:len(log)], log) {
			t.Errorf("%s: the event or its log has changed", sample)
		}
		wantCurrentSheets(t, d.Event(), printed)
		must(t, d.Close())
		_, err := app.Check(path, world.Options())
		must(t, err)
	}
}
