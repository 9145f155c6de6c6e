package app_test

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"strconv"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func TestRandomEventsUndoAndRedo(t *testing.T) { randomEvents(t, 32) }

func TestSoakRandomEventsUndoAndRedo(t *testing.T) {
	apptest.Soak(t)
	randomEvents(t, 10_000)
}

func randomEvents(t *testing.T, count int) {
	const batches = 4
	for batch := range batches {
		t.Run("batch", func(t *testing.T) {
			t.Parallel()
			for seed := batch; seed < count; seed += batches {
				t.Run(strconv.Itoa(seed), func(t *testing.T) { randomEvent(t, uint64(seed)) })
			}
		})
	}
}

func randomEvent(t *testing.T, seed uint64) {
	d := newDay(t, seed)
	d.play(t, func(action func() error) {
		before, entries := d.Event(), len(d.Log())
		if err := action(); err != nil && (d.Event() != before || len(d.Log()) != entries) {
			t.Fatalf("a refused action left a trace: %v", err)
		} else if errors.Is(err, message.New("file.write-failed")) {
			t.Fatal(err)
		}
		if err := checkInvariants(d.Event()); err != nil {
			t.Fatalf("after %v: %v", d.Log().Last().What, err)
		}
	})
	final, log := d.Event(), d.Log()
	wantSameAfterADump(t, d)

	d.Desk = d.world.Reopen(t, d.Desk)
	undone := 0
	for _, more := d.Log().NextUndo(); more; _, more = d.Log().NextUndo() {
		must(t, d.Undo())
		undone++
	}
	if !reflect.DeepEqual(d.Event(), tournament.New("Cup", 1)) {
		t.Fatalf("undoing everything leaves %+v", d.Event())
	}
	for range undone {
		must(t, d.Redo())
	}
	if !reflect.DeepEqual(d.Event(), final) || !reflect.DeepEqual(placings(d.Event()), placings(final)) {
		t.Errorf("redoing everything gives another event")
	}
	if len(d.Log()) != len(log)+2*undone || !reflect.DeepEqual(d.Log()[:len(log)], log) {
		t.Errorf("the log was rewritten")
	}
}

func wantSameAfterADump(t *testing.T, d *day) {
	t.Helper()
	dump, path := filepath.Join(t.TempDir(), "dump.json"), filepath.Join(t.TempDir(), "copy"+app.Extension)
	must(t, app.WriteFile(dump, func(w io.Writer) error { return exchange.WriteJSON(d.Desk, w) }))
	must(t, exchange.ImportJSON(dump, path, d.world.Options()))
	if copied := apptest.Stored(t, path); !reflect.DeepEqual(copied.Event, d.Event()) || !reflect.DeepEqual(copied.Log, d.Log()) {
		t.Errorf("the dump gives another event or log, which ends with %v", copied.Log.Last().What)
	}
	for _, entry := range d.Log()[max(0, len(d.Log())-10):] {
		_, err := d.Differences(entry)
		must(t, err)
	}
}

func TestEveryWriteFailsInTurn(t *testing.T) { failEveryWrite(t, 3) }

func TestSoakEveryWriteFailsInTurn(t *testing.T) {
	apptest.Soak(t)
	failEveryWrite(t, 100)
}

func failEveryWrite(t *testing.T, events int) {
	for seed := range events {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			d, told := newDay(t, uint64(seed)), 0
			d.Watch(func() { told++ })
			d.play(t, func(action func() error) {
				before, entries := d.Event(), len(d.Log())
				d.world.SetDiskFull(true)
				err := action()
				d.world.SetDiskFull(false)
				if d.Event() != before || told != entries-1 {
					t.Fatalf("the screen shows an action that was not written: %v", err)
				}
				apptest.WantAgreement(t, d.Desk)
				again := action()
				if written := len(d.Log()) > entries; written != errors.Is(err, message.New("file.disk-full")) {
					t.Fatalf("on a full disk: %v; afterwards: %v", err, again)
				}
				apptest.WantAgreement(t, d.Desk)
			})
		})
	}
}

func placings(e *tournament.Event) []string {
	return xslices.Map(e.Standings().Rows, func(r tournament.Row) string {
		return fmt.Sprint(r.Place, r.Player.ID, r.Result, locale.For(locale.English).Say(r.Reason))
	})
}
