// Package apptest gives tests a desk with its own folders, clock and dice.
package apptest

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/assets/locale"
	_ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
	"boutdesk/model/tournament"
)

// World is what surrounds a desk: a clock that moves only when told, seeds
// that count from 1, a temporary Home, and a disk that can be made full.
type World struct {
	Home     home.Dirs
	elapsed  atomic.Int64
	seeds    atomic.Uint64
	diskFull atomic.Bool
}

// NewWorld returns a world in which it is nine in the morning on 14 March 2026.
func NewWorld(tb testing.TB) *World {
	tb.Helper()
	return &World{Home: home.In(tb.TempDir())}
}

// Now is the time in this world.
func (w *World) Now() time.Time {
	return time.Date(2026, time.March, 14, 9, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
}

// Advance moves the clock on.
func (w *World) Advance(by time.Duration) { w.elapsed.Add(int64(by)) }

// SetDiskFull makes every action fail as it is written, or succeed again.
func (w *World) SetDiskFull(full bool) { w.diskFull.Store(full) }

// Options open or create an event in this world.
func (w *World) Options() app.Options {
	return app.Options{
		Now:  w.Now,
		Seed: func() uint64 { return w.seeds.Add(1) },
		Home: w.Home,
		BeforeCommit: func() error {
			if w.diskFull.Load() {
				return syscall.ENOSPC
			}
			return nil
		},
	}
}

// NewDesk stores an event in a temporary file and opens it. See Adopt.
func (w *World) NewDesk(tb testing.TB, e *tournament.Event) *app.Desk {
	tb.Helper()
	d, err := app.Create(filepath.Join(tb.TempDir(), "test"+app.Extension), e, w.Options())
	if err != nil {
		tb.Fatal(err)
	}
	return Adopt(tb, d)
}

// Reopen closes a desk and opens its file again, as after a restart.
func (w *World) Reopen(tb testing.TB, d *app.Desk) *app.Desk {
	tb.Helper()
	Close(tb, d)
	reopened, err := app.Open(d.Path(), w.Options())
	if err != nil {
		tb.Fatal(err)
	}
	return Adopt(tb, reopened)
}

// NewDesk opens an event in a world of its own.
func NewDesk(tb testing.TB, e *tournament.Event) *app.Desk {
	tb.Helper()
	return NewWorld(tb).NewDesk(tb, e)
}

// Adopt has a desk closed and checked after the test.
func Adopt(tb testing.TB, d *app.Desk) *app.Desk {
	tb.Helper()
	tb.Cleanup(func() { Close(tb, d) })
	return d
}

// Stored checks and loads an event file. It reads a copy, as a desk may have the file locked.
func Stored(tb testing.TB, path string) store.Contents {
	tb.Helper()
	copied := filepath.Join(tb.TempDir(), filepath.Base(path))
	data, readErr := os.ReadFile(path)
	writeErr := os.WriteFile(copied, data, 0o600)
	stored, err := store.Read(copied)
	if err := errors.Join(readErr, writeErr, err); err != nil {
		tb.Fatal(err)
	}
	return stored
}

// Close closes a desk and checks that its file is intact, that it holds what the
// desk showed, and that the log can be read in every language.
func Close(tb testing.TB, d *app.Desk) {
	tb.Helper()
	if err := d.Close(); err != nil {
		tb.Error(err)
	}
	stored, log := Stored(tb, d.Path()), d.Log()
	if len(stored.Log) < len(log) || !reflect.DeepEqual(stored.Log[:len(log)], log) {
		tb.Errorf("the log in %s is not the desk's", d.Path())
	}
	// A longer log means that another desk has carried on with the file.
	if len(stored.Log) == len(log) && !reflect.DeepEqual(stored.Event, d.Event()) {
		tb.Errorf("the event in %s is not the desk's: has something changed the result of Event()?", d.Path())
	}
	for _, language := range locale.Languages() {
		for _, entry := range log {
			if entry.Kind == "" || locale.For(language).Say(entry.What) == "" {
				tb.Errorf("log entry %d (%q) says nothing", entry.Number, entry.Kind)
			}
		}
	}
}
