package app_test

import (
	"errors"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

func TestUndoAndRedoSurviveARestart(t *testing.T) {
	world := apptest.NewWorld(t)
	d := world.NewDesk(t, tournament.New("Cup", 1))
	empty := d.Event()
	for id := range roster.ID(70) {
		err := act(d, func(e *tournament.Event) {
			e.Players = append(e.Players, roster.Player{ID: id + 1, Person: roster.Person{LastName: "bad \xff byte"}})
			e.Seeds = []roster.ID{}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	full := d.Event()

	d = world.Reopen(t, d)
	for range 70 {
		if err := d.Undo(); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.Undo(); !errors.Is(err, message.New("log.nothing-to-undo")) || !reflect.DeepEqual(d.Event(), empty) {
		t.Fatalf("after undoing all: %v, %+v", err, d.Event())
	}

	d = world.Reopen(t, d)
	for range 70 {
		if err := d.Redo(); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(d.Event(), full) || len(d.Log()) != 1+3*70 {
		t.Errorf("after redoing all: %d log entries, %+v", len(d.Log()), d.Event())
	}
}

// act makes any change as one action.
func act(d *app.Desk, change func(*tournament.Event)) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		change(e)
		return app.Action{Kind: "test", What: message.Plain("test")}, nil
	})
}
