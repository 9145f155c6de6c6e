package scanimport_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"boutdesk/app/apptest"
	"boutdesk/app/scan/scantest"
	"boutdesk/app/scanimport"
	"boutdesk/model/tournament"
)

func TestAWatchedFileIsReadOnceAndOnlyWhenItIsComplete(t *testing.T) {
	t.Parallel()
	world, folder := apptest.NewWorld(t), t.TempDir()
	d := world.NewDesk(t, demoEvent(t, tournament.Preliminary))
	write := func(name string, data []byte) { must(t, os.WriteFile(filepath.Join(folder, name), data, 0o600)) }
	write("last year.jpg", []byte("private"))
	must(t, os.Chtimes(filepath.Join(folder, "last year.jpg"), time.Time{}, world.Now().AddDate(-1, 0, 0)))
	w, old, err := scanimport.Watch(d, folder)
	if must(t, err); old != 1 {
		t.Errorf("%d old files", old)
	}
	poll := func(after time.Duration, want string) {
		t.Helper()
		world.Advance(after)
		report, err := w.Poll(t.Context(), nil)
		must(t, err)
		wantRows(t, report, want)
	}
	pdf := scantest.PDF(t, sheetOf(t, d.Event(), 1).cross(0, "kills", 2, "losses", 1).jpeg())
	write("notes.txt", []byte("no scan"))
	write("stack.pdf", pdf[:len(pdf)-300])
	poll(0, "")
	poll(10*time.Second, "")
	write("stack.pdf", pdf)
	poll(time.Second, "")
	poll(time.Second, "")
	world.SetDiskFull(true)
	world.Advance(time.Second)
	if _, err := w.Poll(t.Context(), nil); err == nil {
		t.Error("a full disk is not reported")
	}
	world.SetDiskFull(false)
	poll(time.Second, "")
	poll(time.Minute, "entered empty empty empty")
	poll(time.Hour, "")

	// After a restart the folder is still watched, and a batch that was undone stays undone.
	must(t, d.Undo())
	w = scanimport.Watched(world.Reopen(t, d))
	write("broken.jpg", []byte("\xff\xd8\xff"))
	write("photo.heic", []byte("\x00\x00\x00\x18ftypheic"))
	poll(0, "")
	poll(3*time.Second, "unreadable:heic")
	poll(time.Minute, "unreadable:damaged")
	must(t, os.RemoveAll(folder))
	_, err = w.Poll(t.Context(), nil)
	apptest.WantRefusal(t, err, "scan.watch.unreachable")
	if must(t, scanimport.StopWatching(d)); scanimport.Watched(d) != nil {
		t.Error("the folder is still watched")
	}
}
