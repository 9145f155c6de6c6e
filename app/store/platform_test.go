package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func TestAFileInOneDriveIsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o666: true, fs.ModeIrregular | 0o666: true,
		fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice | fs.ModeCharDevice: false, fs.ModeSocket: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("IsFile(%v) is not %t", mode, want)
		}
	}
}

func TestWindowsTellsAnOpenFileFromAProtectedOne(t *testing.T) {
	defer func(was bool) { onWindows = was }(onWindows)
	onWindows = true
	open, protected := filepath.Join(t.TempDir(), "open.pdf"), filepath.Join(t.TempDir(), "protected.pdf")
	if err := errors.Join(os.WriteFile(open, nil, 0o600), os.WriteFile(protected, nil, 0o400)); err != nil {
		t.Fatal(err)
	}
	denied, shared := &os.LinkError{Err: errWindowsAccessDenied}, &os.LinkError{Err: errWindowsSharing}
	for _, err := range []error{replaceError(open, denied), WriteError(open, shared), ReadError(open, shared)} {
		if !errors.Is(err, errInUse) {
			t.Errorf("an open file gives %v", err)
		}
	}
	if err := replaceError(protected, denied); errors.Is(err, errInUse) {
		t.Errorf("a protected file gives %v", err)
	}
}

// unmappedFile is an event whose file has just failed to grow.
func unmappedFile(t *testing.T) *File {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the failure is brought about with flags that Linux refuses")
	}
	path, c := filepath.Join(t.TempDir(), "e"+Extension), Contents{State: State{Event: tournament.New("Cup", 1)}}
	c.AddOrigin(time.Time{}, "event-created", message.Plain("created"))
	if err := Create(path, c); err != nil {
		t.Fatal(err)
	}
	f, err := Open(path, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	f.db.MmapFlags = -1
	failure := grow(f)
	if err := f.db.View(func(*bolt.Tx) error { return nil }); failure == nil || !errors.Is(err, bolterrors.ErrInvalidMapping) {
		t.Fatalf("growing gave %v, and then %v", failure, err)
	}
	return f
}

func grow(f *File) error {
	return f.Commit(journal.Entry{Kind: "test"}, nil, map[string][]byte{"large": make([]byte, 1<<20)})
}

func TestTheDeskGoesOnAfterTheFileFailedToGrow(t *testing.T) {
	f := unmappedFile(t)
	away := f.path + ".away"
	if err := os.Rename(f.path, away); err != nil || grow(f) == nil {
		t.Fatalf("a file that is gone was written to: %v", err)
	}
	if err := errors.Join(os.Rename(away, f.path), grow(f), f.Close()); err != nil {
		t.Fatal(err)
	}
	if c, err := Read(f.path); err != nil || len(c.Log) != 2 || len(c.Attachments) != 1 {
		t.Errorf("%d entries, %d attachments, %v", len(c.Log), len(c.Attachments), err)
	}
}

func TestAFileThatChangedBeforeItWasReopenedIsLeftAlone(t *testing.T) {
	f, other := unmappedFile(t), unmappedFile(t)
	if err := errors.Join(other.Close(), os.Rename(other.path, f.path)); err != nil {
		t.Fatal(err)
	}
	if err := grow(f); !errors.Is(err, message.New("file.gone")) {
		t.Errorf("got %v", err)
	}
}
