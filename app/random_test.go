package app_test

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func TestRandomEventsUndoAndRedo(t *testing.T) { randomEvents(t, 20) }

func TestSoakRandomEventsUndoAndRedo(t *testing.T) {
	soak(t)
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

func TestEveryWriteFailsInTurn(t *testing.T) { failEveryWrite(t, 3) }

func TestSoakEveryWriteFailsInTurn(t *testing.T) {
	soak(t)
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
				wantAgreement(t, d.Desk)
				again := action()
				if written := len(d.Log()) > entries; written != errors.Is(err, message.New("file.disk-full")) {
					t.Fatalf("on a full disk: %v; afterwards: %v", err, again)
				}
				wantAgreement(t, d.Desk)
			})
		})
	}
}

func placings(e *tournament.Event) []string {
	return xslices.Map(e.Standings().Rows, func(r tournament.Row) string {
		return fmt.Sprint(r.Place, r.Player.ID, r.Result, locale.For(locale.English).Say(r.Reason))
	})
}
