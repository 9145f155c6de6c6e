// Package library keeps the organiser's units between events.
//
// The file is open only while it is read or written, so that several windows
// and the command line can share it.
package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// FileName is the library's name in its folder.
const FileName = "library.db"

// The buckets. Cards are apart from units so that listing the library reads little.
var (
	cardBucket    = []byte("cards")
	unitBucket    = []byte("units")
	pictureBucket = []byte("pictures")
	undoBucket    = []byte("undo")
)

const lockTimeout = 2 * time.Second

// Library is the stored units together with the built-in ones. It is safe for concurrent use.
type Library struct {
	path    string
	builtIn []unit.Unit
}

// In returns the library in a folder. Its file is made when the first unit is added.
func In(folder string, builtIn []unit.Unit) Library {
	return Library{path: filepath.Join(folder, FileName), builtIn: builtIn}
}

// Cards lists every unit, by name. With an error, it still lists the built-in ones.
func (l Library) Cards() ([]Card, error) {
	var cards []Card
	stored := map[string]bool{}
	err := l.view(cardBucket, func(b *bolt.Bucket) error {
		return b.ForEach(func(key, data []byte) error {
			var c Card
			if err := json.Unmarshal(data, &c); err != nil {
				return err
			}
			cards, stored[string(key)] = append(cards, c.indexed()), true
			return nil
		})
	})
	for _, u := range l.builtIn {
		if !stored[Key(u)] {
			c := cardOf(u).indexed()
			c.BuiltIn = true
			cards = append(cards, c)
		}
	}
	slices.SortFunc(cards, func(a, b Card) int {
		return cmp.Or(strings.Compare(a.sortName, b.sortName), strings.Compare(a.key, b.key))
	})
	return cards, err
}

// Unit returns the whole unit with a card's key.
func (l Library) Unit(key string) (unit.Unit, error) {
	var u unit.Unit
	err := l.view(unitBucket, func(b *bolt.Bucket) error {
		if data := b.Get([]byte(key)); data != nil {
			return json.Unmarshal(data, &u)
		}
		return nil
	})
	if err == nil && u.Chassis != "" {
		return u, nil
	}
	for _, builtIn := range l.builtIn {
		if Key(builtIn) == key {
			return builtIn, nil
		}
	}
	if err == nil {
		err = message.New("library.gone")
	}
	return unit.Unit{}, err
}

// Picture returns a page of an attached sheet.
func (l Library) Picture(name string) (data []byte, err error) {
	err = l.view(pictureBucket, func(b *bolt.Bucket) error {
		data = bytes.Clone(b.Get([]byte(name)))
		return nil
	})
	if err == nil && data == nil {
		err = message.New("library.gone")
	}
	return data, err
}

// Tally counts what adding units did.
type Tally struct{ Added, Replaced, Unchanged int }

// Add stores the units and their sheets' pictures, all or none. A unit replaces
// its namesake, and keeps that one's entered BV if their computed values agree.
func (l Library) Add(units []unit.Unit, pictures map[string][]byte) (Tally, error) {
	var tally Tally
	err := l.change(Added, func(w writer) error {
		for name, data := range pictures {
			if err := w.pictures.Put([]byte(name), data); err != nil {
				return err
			}
		}
		for _, u := range inKeyOrder(units) {
			if err := w.add(u, &tally); err != nil {
				return err
			}
		}
		return nil
	})
	return tally, err
}

// EnterBV gives a unit a published value, or with 0 its computed one again.
func (l Library) EnterBV(key string, bv int) error {
	u, err := l.Unit(key)
	if err != nil {
		return err
	}
	if u, err = u.WithEnteredBV(bv); err != nil {
		return err
	}
	return l.change(BVEntered, func(w writer) error {
		_, err := w.put(u)
		return err
	})
}

// Remove takes units out. Built-in ones stay, and events keep their copies.
func (l Library) Remove(keys []string) error {
	return l.change(Removed, func(w writer) error {
		for _, key := range keys {
			if err := w.remove([]byte(key)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (l Library) view(bucket []byte, read func(*bolt.Bucket) error) error {
	if info, err := os.Stat(l.path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil
	}
	return l.withTx(false, func(tx *bolt.Tx) error {
		if b := tx.Bucket(bucket); b != nil {
			return read(b)
		}
		return nil
	})
}

func (l Library) update(change func(writer) error) error {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o750); err != nil {
		return l.wrapError(err)
	}
	return l.withTx(true, func(tx *bolt.Tx) error {
		w, err := newWriter(tx)
		if err != nil {
			return err
		}
		return change(w)
	})
}

// withTx opens the file for one transaction. bbolt panics on some kinds of damage, which must not end the program.
func (l Library) withTx(writable bool, job func(*bolt.Tx) error) (err error) {
	var file *os.File
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			_ = file.Close() // in case the panic came before there was a database to close
			err = message.New("library.damaged", "File", l.path)
		}
	}()
	open := func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	db, err := bolt.Open(l.path, 0o666, &bolt.Options{ReadOnly: !writable, Timeout: lockTimeout, OpenFile: open})
	if err != nil {
		return l.wrapError(err)
	}
	defer func() { _ = db.Close() }() // a transaction is on the disk once it has committed
	run := db.View
	if writable {
		run = db.Update
	}
	return l.wrapError(run(func(tx *bolt.Tx) error {
		if err := l.checkFormat(tx); err != nil {
			return err
		}
		return job(tx)
	}))
}

func (l Library) wrapError(err error) error {
	var system *fs.PathError
	switch {
	case err == nil || errors.Is(err, store.ErrNewer):
		return err
	case errors.Is(err, bolterrors.ErrTimeout):
		return message.New("library.busy")
	case errors.As(err, &system):
		return message.New("library.unusable", "File", l.path, "Cause", system.Err)
	}
	return message.New("library.damaged", "File", l.path)
}

// format is the version of the file. Raise it when an earlier Boutdesk would misread
// a stored unit. The first release wrote format 1 without saying so.
const format = 1

var headBucket, formatKey = []byte("boutdesk"), []byte("format")

// checkFormat refuses a file from a newer version of the program.
func (l Library) checkFormat(tx *bolt.Tx) error {
	head := tx.Bucket(headBucket)
	if head == nil {
		return nil
	}
	found, err := strconv.Atoi(string(head.Get(formatKey)))
	if err == nil && found > format {
		return store.ErrNewer.With("Path", l.path, "Format", found, "Known", format)
	}
	return err
}
