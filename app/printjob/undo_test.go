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

func saveFolders(t *testing.T, d *app.Desk) error {
	t.Helper()
	plan, err := printjob.Plan(d, "folders", printing.Selection{})
	must(t, err)
	return printjob.SavePDF(t.Context(), d, plan, filepath.Join(t.TempDir(), "f.pdf"), nil)
}

func TestUndoPassesOverPrinting(t *testing.T) {
	d, _ := foldersToPrint(t)
	player := d.Event().Field()[2]
	player.Club = "Another club"
	whereabouts := func() ledger.Whereabouts { return d.Event().Folders.Entry(0, 4).Whereabouts }
	must(t, errors.Join(d.MoveFolders([]roster.Number{4}, ledger.HandedOut), d.EditPlayer(player.ID, player.Person, 0), saveFolders(t, d)))
	printed := d.Event()

	must(t, errors.Join(d.Undo(), d.Undo()))
	if outdated := folder.OutdatedSheets(d.Event()); len(outdated) != 1 || whereabouts() != ledger.AtDesk || foldersPrinted(d) != 5 {
		t.Fatalf("outdated %v, folder 4 %q, %d folders printed", outdated, whereabouts(), foldersPrinted(d))
	}
	if must(t, errors.Join(d.Redo(), d.Redo())); !reflect.DeepEqual(d.Event(), printed) {
		t.Fatalf("redo leads to %+v", d.Event().Folders)
	}

	// Printing leaves what can be redone in place, too.
	must(t, errors.Join(d.Undo(), d.Undo(), saveFolders(t, d), d.Redo()))
	if whereabouts() != ledger.HandedOut || len(folder.OutdatedSheets(d.Event())) != 0 {
		t.Errorf("after printing again: %+v", d.Event().Folders)
	}

	// Keeping outdated sheets is a decision and no paper, so it is taken back.
	if must(t, errors.Join(d.Redo(), d.KeepOutdatedSheets(), d.Undo())); len(folder.OutdatedSheets(d.Event())) != 1 {
		t.Errorf("outdated: %v", folder.OutdatedSheets(d.Event()))
	}
	must(t, d.Close())
	_, err := app.Check(d.Path(), apptest.NewWorld(t).Options())
	must(t, err)
}

func TestASnapshotIsRestoredWithoutForgettingThePaper(t *testing.T) {
	d, _ := foldersToPrint(t)
	d.Backups().TrySnapshot(snapshot.BeforeAction)
	snapshots := d.Backups().Snapshots()
	must(t, errors.Join(d.MoveFolders([]roster.Number{4}, ledger.Returned), d.Restore(snapshots[0]), saveFolders(t, d), d.Undo()))
	if entry := d.Event().Folders.Entry(0, 4); entry.Whereabouts != ledger.Returned || !entry.IsPrinted(1) {
		t.Errorf("after undoing a restore, folder 4 is %+v", entry)
	}
	must(t, d.Restore(snapshots[0]))
	if entry := d.Event().Folders.Entry(0, 4); entry.Whereabouts != ledger.AtDesk || !entry.IsPrinted(1) {
		t.Errorf("after restoring, folder 4 is %+v", entry)
	}
}
