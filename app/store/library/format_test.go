package library_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store"
	"boutdesk/app/store/library"
	"boutdesk/model/unit"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// releasedLibrary unpacks a library into which commit 8623121 imported five built-in units.
func releasedLibrary(t *testing.T) (l library.Library, path string) {
	t.Helper()
	packed, err := os.ReadFile("testdata/format-1.db.gz")
	must(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	data, err := io.ReadAll(unpacker)
	path = filepath.Join(t.TempDir(), library.FileName)
	must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return library.In(filepath.Dir(path), nil), path
}

func editRaw(t *testing.T, path string, edit func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
}

func TestTheReleasedLibraryOpensWholeAndGetsItsVersion(t *testing.T) {
	l, path := releasedLibrary(t)
	cards, err := l.Cards()
	if must(t, err); len(cards) != 5 {
		t.Fatalf("%d cards", len(cards))
	}
	for _, card := range cards {
		u, err := l.Unit(card.Key())
		must(t, err)
		read, err := json.Marshal(u)
		must(t, err)
		editRaw(t, path, func(tx *bolt.Tx) error {
			if stored := tx.Bucket([]byte("units")).Get([]byte(card.Key())); !bytes.Equal(read, stored) {
				t.Errorf("read as\n%s\nbut stored as\n%s", read, stored)
			}
			return nil
		})
	}
	add(t, l, renamed(unitfile.BuiltIn()[0], "Newcomer"))
	if cards, err = l.Cards(); err != nil || len(cards) != 6 {
		t.Errorf("%d cards, %v", len(cards), err)
	}
	editRaw(t, path, func(tx *bolt.Tx) error {
		if format := tx.Bucket([]byte("boutdesk")).Get([]byte("format")); string(format) != "1" {
			t.Errorf("format %q", format)
		}
		return nil
	})
}

func TestANewerLibraryIsRefusedUntouched(t *testing.T) {
	l, path := releasedLibrary(t)
	editRaw(t, path, func(tx *bolt.Tx) error {
		head, err := tx.CreateBucket([]byte("boutdesk"))
		must(t, err)
		return head.Put([]byte("format"), []byte("99"))
	})
	before, err := os.ReadFile(path)
	must(t, err)
	_, listErr := l.Cards()
	_, addErr := l.Add([]unit.Unit{unitfile.BuiltIn()[0]}, nil)
	for _, err := range []error{listErr, addErr, l.Remove([]string{"any"})} {
		if !errors.Is(err, store.ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file was altered")
	}
}
