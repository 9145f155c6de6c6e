package store_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup"
	"boutdesk/app/exchange"
	"boutdesk/model/tournament"
)

func TestWhatIsNoIntactEventIsRefusedUntouched(t *testing.T) {
	for key, edit := range map[string]func(*bolt.Tx) error{
		"file.newer":     func(tx *bolt.Tx) error { return tx.Bucket([]byte("boutdesk")).Put([]byte("format"), []byte("99")) },
		"damage.foreign": func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("boutdesk")) },
		"damage.digest":  func(tx *bolt.Tx) error { return tx.Bucket([]byte("log")).Delete([]byte("00000002")) },
		"damage.record": func(tx *bolt.Tx) error {
			b, key := tx.Bucket([]byte("event")), []byte("/players/000000")
			return b.Put(key, bytes.ReplaceAll(b.Get(key), []byte("Ada"), []byte("Ida")))
		},
	} {
		world := apptest.NewWorld(t)
		path := apptest.ClosedEvent(t, world, "Ada")
		editRaw(t, path, edit)
		before := apptest.BytesOf(t, path)
		_, err := app.Open(path, world.Options())
		apptest.WantRefusal(t, err, key)
		_, err = app.Create(path, tournament.New("Other", 2), world.Options())
		apptest.WantRefusal(t, err, "file.exists")
		if !bytes.Equal(apptest.BytesOf(t, path), before) {
			t.Errorf("%s: the file was altered", key)
		}
	}
}

func TestOpeningAndIdleActionsLeaveTheFileAlone(t *testing.T) {
	world := apptest.NewWorld(t)
	path := apptest.ClosedEvent(t, world, "Ada")
	before, d := apptest.BytesOf(t, path), apptest.Open(t, path, world.Options())
	must(t, d.ChangeSettings(d.Event().Settings))
	if must(t, d.Close()); !bytes.Equal(apptest.BytesOf(t, path), before) {
		t.Error("the file was altered")
	}
}

func TestAnEventThatIsOpenElsewhere(t *testing.T) {
	world := apptest.NewWorld(t)
	d := world.NewDesk(t, tournament.New("Cup", 1))
	_, err := app.Open(d.Path(), world.Options())
	apptest.WantRefusal(t, err, "file.open-elsewhere")
	must(t, apptest.Register(d, "Ada"))
}

func TestADiskThatFillsUp(t *testing.T) {
	world := apptest.NewWorld(t)
	options := world.Options()
	options.MaxSize = 128 << 10
	d := apptest.Open(t, apptest.ClosedEvent(t, world), options)
	var err error
	for err == nil {
		err = apptest.Register(d, strings.Repeat("n", 300))
	}
	apptest.WantRefusal(t, err, "file.disk-full")
	apptest.WantAgreement(t, d)
	must(t, apptest.Register(world.Reopen(t, d), "room again"))
}

func TestAWriteProtectedEventCanStillBeRead(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("permissions do not hold for root, nor like this on Windows")
	}
	world := apptest.NewWorld(t)
	path := apptest.ClosedEvent(t, world, "Ada")
	folder := filepath.Dir(path)
	must(t, errors.Join(os.Chmod(path, 0o400), os.Chmod(folder, 0o500)))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
	d := apptest.Open(t, path, world.Options())
	if !d.ReadOnly() || len(d.Event().Players) != 1 {
		t.Errorf("read-only: %t, players: %v", d.ReadOnly(), d.Event().Players)
	}
	apptest.WantRefusal(t, apptest.Register(d, "Bo"), "file.read-only")
	apptest.WantRefusal(t, d.Backups().SaveCopy(filepath.Join(folder, "copy")), "file.read-only")
	apptest.WantRefusal(t, app.WriteFile(filepath.Join(folder, "e.json"), func(w io.Writer) error { return exchange.WriteJSON(d, w) }), "file.read-only")
}

func TestAFileThatIsDeletedWhileOpen(t *testing.T) {
	world := apptest.NewWorld(t)
	path := apptest.ClosedEvent(t, world, "Ada")
	d := apptest.Open(t, path, world.Options())
	if os.Remove(path) != nil {
		t.Skip("this system protects open files")
	}
	apptest.WantRefusal(t, apptest.Register(d, "Bo"), "file.gone")
	must(t, d.Backups().SaveCopy(path))
	if saved := apptest.Open(t, path, world.Options()); len(saved.Event().Players) != 1 {
		t.Errorf("the copy has %v", saved.Event().Players)
	}
}

func TestAFileThatIsEmptiedWhileOpen(t *testing.T) {
	world := apptest.NewWorld(t)
	path := apptest.ClosedEvent(t, world, "Ada")
	d := apptest.Open(t, path, world.Options())
	if os.Truncate(path, 0) != nil {
		t.Skip("this system protects open files")
	}
	apptest.WantRefusal(t, apptest.Register(d, "Bo"), "file.fault")
	apptest.WantRefusal(t, d.Undo(), "file.fault")
	must(t, d.Backups().SaveCopy(path+"2"))
	if saved := apptest.Open(t, path+"2", world.Options()); len(saved.Event().Players) != 1 {
		t.Errorf("the copy has %v", saved.Event().Players)
	}
	must(t, d.Close())
	_, err := app.Open(path, world.Options())
	if unusable, ok := errors.AsType[*backup.UnusableError](err); !ok || unusable.Rescue == nil {
		t.Errorf("got %v, want an offer to recover", err)
	}
}
