package library_test

import (
	"errors"
	"reflect"
	"testing"

	"boutdesk/app/store/library"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func undo(t *testing.T, l library.Library, kind library.Kind) {
	t.Helper()
	last, err := l.LastChange()
	if err := errors.Join(err, l.Undo(last)); err != nil || last.Kind != kind {
		t.Fatalf("undoing %+v, want %s: %v", last, kind, err)
	}
}

func TestEveryChangeCanBeUndone(t *testing.T) {
	l := library.In(t.TempDir(), nil)
	first := unit.Attached{Name: "Platoon", Type: unit.Other, Tons: 3, BV: 90}.Unit([]string{"abc123"})
	second, key := unit.Attached{Name: "Platoon", Type: unit.Other, Tons: 4, BV: 95}.Unit([]string{"def456"}), library.Key(first)
	_, errFirst := l.Add([]unit.Unit{first}, map[string][]byte{"abc123": {1}})
	_, errSecond := l.Add([]unit.Unit{second}, map[string][]byte{"def456": {2}})
	add(t, l, second) // changes nothing, and so is no step
	if err := errors.Join(errFirst, errSecond, l.EnterBV(key, 100), l.Remove([]string{key})); err != nil {
		t.Fatal(err)
	}
	undo(t, l, library.Removed)
	if got, err := l.Unit(key); got.BV.Value() != 100 {
		t.Errorf("after the removal: %+v, %v", got, err)
	}
	undo(t, l, library.BVEntered)
	undo(t, l, library.Added)
	got, _ := l.Unit(key)
	if picture, err := l.Picture("abc123"); !reflect.DeepEqual(got, first) || len(picture) != 1 {
		t.Errorf("after the second import: %+v, %v", got, err)
	}
	undo(t, l, library.Added)
	cards, _ := l.Cards()
	if last, err := l.LastChange(); len(cards) != 0 || last != (library.Change{}) || err != nil {
		t.Errorf("in the end: %v, %+v, %v", cards, last, err)
	}
}

func TestUndoReachesTenChangesAndOnlyTheLastFirst(t *testing.T) {
	l := library.In(t.TempDir(), nil)
	var stale library.Change
	for _, u := range thousands(12) {
		stale, _ = l.LastChange()
		add(t, l, u)
	}
	if err := l.Undo(stale); !errors.Is(err, message.New("library.changed-since")) {
		t.Errorf("a change that is not the last: %v", err)
	}
	for range 10 {
		undo(t, l, library.Added)
	}
	cards, _ := l.Cards()
	if last, _ := l.LastChange(); len(cards) != 2 || last.Number != 0 {
		t.Errorf("%d units are left, and %+v", len(cards), last)
	}
}
