package printjob_test

import (
	"errors"
	"path/filepath"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/printjob"
	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/roster"
	"boutdesk/printing"
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func saveFolders(t *testing.T, d *app.Desk) error {
	t.Helper()
	plan, err := printjob.Plan(d, "folders", printing.Selection{})
	succeed(t, err)
	return printjob.SavePDF(t.Context(), d, plan, filepath.Join(t.TempDir(), "f.pdf"), nil)
}

func TestUndoPassesOverPrinting(t *testing.T) {
	d, _ := foldersToPrint(t)
	player := d.Event().Field()[2]
	player.Club = "Another club"
	whereabouts := func() ledger.Whereabouts { return d.Event().Folders.Entry(0, 4).Whereabouts }
	succeed(t, d.MoveFolders([]roster.Number{4}, ledger.HandedOut), d.EditPlayer(player.ID, player.Person, 0), saveFolders(t, d))
	printed := d.Event()

	succeed(t, d.Undo(), d.Undo())
	if outdated := folder.OutdatedSheets(d.Event()); len(outdated) != 1 || whereabouts() != ledger.AtDesk || foldersPrinted(d) != 4 {
		t.Fatalf("outdated %v, folder 4 %q, %d folders in order", outdated, whereabouts(), foldersPrinted(d))
	}
	if succeed(t, d.Redo(), d.Redo()); !reflect.DeepEqual(d.Event(), printed) {
		t.Fatalf("redo leads to %+v", d.Event().Folders)
	}

	// Printing leaves what can be redone in place, too.
	succeed(t, d.Undo(), d.Undo(), saveFolders(t, d), d.Redo())
	if whereabouts() != ledger.HandedOut || len(folder.OutdatedSheets(d.Event())) != 0 {
		t.Errorf("after printing again: %+v", d.Event().Folders)
	}

	// Keeping outdated sheets is a decision and no paper, so it is taken back.
	if succeed(t, d.Redo(), d.KeepOutdatedSheets(), d.Undo()); len(folder.OutdatedSheets(d.Event())) != 1 {
		t.Errorf("outdated: %v", folder.OutdatedSheets(d.Event()))
	}
	succeed(t, d.Close())
	_, err := app.Check(d.Path(), apptest.NewWorld(t).Options())
	succeed(t, err)
}

func TestARestoredSnapshotIsUndoneAfterPrinting(t *testing.T) {
	d, _ := foldersToPrint(t)
	d.Backups().TrySnapshot(snapshot.BeforeAction)
	snapshots := d.Backups().Snapshots()
	succeed(t, d.MoveFolders([]roster.Number{4}, ledger.Returned), d.Restore(snapshots[0]), saveFolders(t, d), d.Undo())
	if entry := d.Event().Folders.Entry(0, 4); entry.Whereabouts != ledger.Returned || !entry.IsPrinted(1) {
		t.Errorf("folder 4 is %+v", entry)
	}
}
