package backup_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/app/store/boltcheck"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
)

// inFakeTime runs a test on an empty event with a clock that sleeping moves on at once.
func inFakeTime(t *testing.T, test func(*testing.T, *app.Desk)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		d, err := app.Create(filepath.Join(t.TempDir(), "Cup"+app.Extension), tournament.New("Cup", 1), app.Options{Home: home.In(t.TempDir())})
		must(t, err)
		test(t, apptest.Adopt(t, d))
	})
}

func wantCauses(t *testing.T, d *app.Desk, want ...snapshot.Cause) {
	t.Helper()
	var got []snapshot.Cause
	for _, s := range slices.Backward(d.Backups().Snapshots()) {
		got = append(got, s.Cause)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("snapshots %v, want %v", got, want)
	}
}

func TestWhenSnapshotsAreTaken(t *testing.T) {
	inFakeTime(t, func(t *testing.T, d *app.Desk) {
		must(t, errors.Join(apptest.Register(d, "Ada"), apptest.Register(d, "Bo")))
		time.Sleep(2 * time.Minute)
		wantCauses(t, d)
		time.Sleep(time.Hour)
		wantCauses(t, d, snapshot.Periodic)
		must(t, d.Draw(tournament.Draw{Method: tournament.InOrder}))
		time.Sleep(time.Second)
		must(t, d.Draw(tournament.Draw{Method: tournament.ByLot}))
		wantCauses(t, d, snapshot.Periodic, snapshot.NewStage, snapshot.BeforeAction)
		must(t, errors.Join(apptest.Register(d, "Cy"), d.Close()))
		wantCauses(t, d, snapshot.Periodic, snapshot.NewStage, snapshot.BeforeAction, snapshot.Closing)
	})
}

func TestRestoringKeepsThePresent(t *testing.T) {
	world := apptest.NewWorld(t)
	d := apptest.Open(t, apptest.ClosedEvent(t, world, "Ada"), world.Options())
	earlier, s := d.Event(), d.Backups().Snapshots()[0]
	must(t, apptest.Register(d, "Bo"))
	present := d.Event()
	if preview, err := d.Backups().PreviewSnapshot(s); err != nil || preview.Players != 1 || len(preview.Later) != 1 {
		t.Errorf("preview %+v, %v", preview, err)
	}
	if must(t, d.Restore(s)); !reflect.DeepEqual(d.Event(), earlier) {
		t.Errorf("restored %+v", d.Event())
	}
	wantCauses(t, d, snapshot.Closing, snapshot.BeforeRestore)
	if must(t, d.Undo()); !reflect.DeepEqual(d.Event(), present) {
		t.Errorf("after undo %+v", d.Event())
	}
}

func TestSnapshotsThatFailDoNotStopTheDesk(t *testing.T) {
	world := apptest.NewWorld(t)
	must(t, os.WriteFile(world.Home.Data, nil, 0o600))
	d := apptest.Open(t, apptest.ClosedEvent(t, world, "Ada", "Bo"), world.Options())
	must(t, d.Draw(tournament.Draw{Method: tournament.InOrder}))
	apptest.WantRefusal(t, d.Backups().SnapshotProblem(), "file.no-folder")
}

func TestTheSecondCopyCatchesUpWhenTheStickReturns(t *testing.T) {
	inFakeTime(t, func(t *testing.T, d *app.Desk) {
		stick, pocket := t.TempDir(), filepath.Join(t.TempDir(), "pocket")
		wantStrip := func(after time.Duration, want string) {
			t.Helper()
			time.Sleep(after)
			if got := locale.For(locale.English).Say(d.Backups().SecondCopy().Message(d.Now())); got != want {
				t.Fatalf("the strip says %q, want %q", got, want)
			}
		}
		wantStrip(0, "")
		must(t, errors.Join(d.Backups().SetSecondFolder(stick), apptest.Register(d, "Ada")))
		wantStrip(3*time.Second, "Second copy up to date")
		must(t, os.Rename(stick, pocket))
		wantStrip(3*time.Second, "Second copy: drive missing")
		must(t, apptest.Register(d, "Bo"))
		wantStrip(5*time.Minute, "Second copy 5 min old")
		must(t, os.Rename(pocket, stick))
		wantStrip(3*time.Second, "Second copy up to date")
		if files, _ := os.ReadDir(stick); len(files) != 1 {
			t.Errorf("the stick holds %v", files)
		}
		if image, err := store.Read(d.Backups().SecondCopy().Path); err != nil || !reflect.DeepEqual(image.Event, d.Event()) {
			t.Errorf("the copy differs: %v", err)
		}
	})
}

func TestACopyThatSomebodyWentOnWithIsKept(t *testing.T) {
	inFakeTime(t, func(t *testing.T, d *app.Desk) {
		must(t, d.Backups().SetSecondFolder(t.TempDir()))
		first := d.Backups().SecondCopy().Path
		elsewhere := apptest.Open(t, first, app.Options{Home: home.In(t.TempDir())})
		must(t, errors.Join(apptest.Register(elsewhere, "Typed there"), elsewhere.Close(), apptest.Register(d, "Typed here")))
		theirs := apptest.BytesOf(t, first)
		time.Sleep(3 * time.Second)
		if status := d.Backups().SecondCopy(); status.Behind || filepath.Base(status.Path) != "Cup-copy-2.boutdesk" || !bytes.Equal(apptest.BytesOf(t, first), theirs) {
			t.Errorf("status %+v, or their file was overwritten", status)
		}
	})
}

func TestRecoveryTakesTheNewestSoundState(t *testing.T) {
	world := apptest.NewWorld(t)
	path := apptest.ClosedEvent(t, world, "Ada")
	d := apptest.Open(t, path, world.Options())
	must(t, errors.Join(apptest.Register(d, "Bo"), d.Backups().SetSecondFolder(t.TempDir()), apptest.Register(d, "Cy"), d.Close()))
	sound := apptest.BytesOf(t, path)
	wantRescue := func(source backup.RescueSource, players int) {
		t.Helper()
		_, err := app.Open(path, world.Options())
		unusable, ok := errors.AsType[*backup.UnusableError](err)
		if !ok || unusable.Rescue == nil || unusable.Rescue.Source != source {
			t.Fatalf("got %v, want a rescue from %s", err, source)
		}
		rescued := unusable.Rescue.SuggestedPath()
		must(t, unusable.Rescue.Recover(rescued))
		d := apptest.Open(t, rescued, world.Options())
		if must(t, errors.Join(d.Undo(), d.Redo(), d.Close())); len(d.Event().Players) != players {
			t.Fatalf("from %s: %v", source, d.Event().Players)
		}
	}
	newest, second := d.Backups().Snapshots()[0].Path, d.Backups().SecondCopy().Path
	must(t, os.Remove(path))
	wantRescue(backup.FromSnapshot, 3)
	must(t, os.Truncate(newest, 100))
	wantRescue(backup.FromSecondCopy, 3)
	must(t, os.Remove(second))
	wantRescue(backup.FromSnapshot, 1)

	// Creating the file took commit 2, so the third player's is commit 5, on meta page 1.
	sound[boltcheck.PageSize+40] ^= 1
	must(t, os.WriteFile(path, sound, 0o600))
	wantRescue(backup.FromRemains, 2)
}
