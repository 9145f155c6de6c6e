package library_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func renamed(u unit.Unit, chassis string) unit.Unit {
	u.Chassis = chassis
	return u
}

func add(t testing.TB, l library.Library, units ...unit.Unit) library.Tally {
	t.Helper()
	tally, err := l.Add(units, nil)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestUnitsLastAndKeepTheirEnteredBV(t *testing.T) {
	folder, mech := filepath.Join(t.TempDir(), "new"), renamed(unitfile.BuiltIn()[0], "Götterfunke")
	add(t, library.In(folder, nil), mech)
	l, key := library.In(folder, unitfile.BuiltIn()), library.Key(mech)
	if got, err := l.Unit(key); err != nil || !reflect.DeepEqual(got, mech) {
		t.Fatalf("%+v, %v", got, err)
	}
	if err := l.EnterBV(key, 700); err != nil {
		t.Fatal(err)
	}
	if tally := add(t, l, mech, mech); tally != (library.Tally{Unchanged: 1}) {
		t.Errorf("the same again: %+v", tally)
	}
	if got, _ := l.Unit(key); got.BV.Value() != 700 {
		t.Errorf("BV is %+v", got.BV)
	}
	mech.BV.Computed++
	tally := add(t, l, mech)
	if got, _ := l.Unit(key); got.BV.IsEntered() || tally != (library.Tally{Replaced: 1}) {
		t.Errorf("a changed design has %+v after %+v", got.BV, tally)
	}
}

func TestPicturesGoWithTheirUnit(t *testing.T) {
	l := library.In(t.TempDir(), nil)
	u := unit.Attached{Name: "Platoon", Type: unit.Other, Tons: 3, BV: 90}.Unit([]string{"abc123"})
	if _, err := l.Add([]unit.Unit{u}, map[string][]byte{"abc123": {1, 2}}); err != nil {
		t.Fatal(err)
	}
	if data, err := l.Picture("abc123"); len(data) != 2 {
		t.Fatal(data, err)
	}
	if err := l.Remove([]string{library.Key(u)}); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Picture("abc123"); !errors.Is(err, message.New("library.gone")) {
		t.Errorf("after removal: %v", err)
	}
}

func TestQueries(t *testing.T) {
	cards, _ := library.In(t.TempDir(), unitfile.BuiltIn()).Cards()
	for want, q := range map[string]library.Query{
		"Lamplighter, Fowler": {Text: "l", Tons: library.Span{From: 40, To: 45}, Types: []unit.Type{unit.Biped}},
		"Fowler":              {Text: "fwl5l"},
		"Damselfly Gunship":   {Types: []unit.Type{unit.VTOL}},
		"Burgrave":            {BV: library.Span{From: 1500}},
		"Dunlin, Siskin":      {Tons: library.Span{To: 30}, Types: []unit.Type{unit.Biped}},
		"Burgrave, Margrave":  {Text: "GRAVE", Rules: []unit.RulesLevel{unit.Introductory}},
		"":                    {Tech: []unit.TechBase{unit.Clan}},
	} {
		var got []string
		for _, c := range q.Find(cards) {
			got = append(got, c.Chassis)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%+v finds %v", q, got)
		}
	}
}

func TestAnExactMatchComesFirst(t *testing.T) {
	var units []unit.Unit
	for _, name := range [][3]string{
		{"Phoenix Hawk", "", "PXH-1"}, {"Phoenix Hawk", "", "PXH-11K"}, {"Phoenix Hawk", "", "PXH-1K"}, {"Phoenix Hawk", "", "PXH-1 'Alt'"}, {"Phoenix", "", "PXH-1R"},
		{"Mad Cat", "Timber Wolf", "Prime"}, {"Mad Cat Mk IV", "Savage Wolf", "Prime"}, {"Mad Cat III", "", "A"}, {"Mad Cat", "Timber Wolf", "S"},
	} {
		units = append(units, unit.Unit{Chassis: name[0], ClanName: name[1], Model: name[2]})
	}
	cards, _ := library.In(t.TempDir(), units).Cards()
	for typed, want := range map[string]string{
		"PXH-1": "Phoenix Hawk PXH-1", "pxh1": "Phoenix Hawk PXH-1", "phoe pxh-1": "Phoenix Hawk PXH-1", "pxh-11": "Phoenix Hawk PXH-11K",
		"Mad Cat Prime": "Mad Cat Prime", "timber wolf prime": "Mad Cat Prime", "mad cat": "Mad Cat Prime", "mad cat mk iv prime": "Mad Cat Mk IV Prime",
	} {
		if found := (library.Query{Text: typed}).Find(cards); len(found) == 0 || found[0].Chassis+" "+found[0].Model != want {
			t.Errorf("%q does not find %s first", typed, want)
		}
	}
}

func TestADamagedFileLeavesTheBuiltInUnits(t *testing.T) {
	folder := t.TempDir()
	l, path := library.In(folder, unitfile.BuiltIn()), filepath.Join(folder, library.FileName)
	add(t, l, thousands(50)...)
	sound, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, damaged := range [][]byte{[]byte("junk"), sound[:4*os.Getpagesize()], slices.Repeat([]byte{7}, len(sound))} {
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		if cards, err := l.Cards(); !errors.Is(err, message.New("library.damaged")) || len(cards) < len(unitfile.BuiltIn()) {
			t.Errorf("%d bytes: %d cards, %v", len(damaged), len(cards), err)
		}
	}
}

func thousands(n int) []unit.Unit {
	builtIn := unitfile.BuiltIn()
	units := make([]unit.Unit, n)
	for i := range units {
		units[i] = renamed(builtIn[i%len(builtIn)], fmt.Sprint("Design ", i))
	}
	return units
}

func BenchmarkLibraryOf5000(b *testing.B) {
	l := library.In(b.TempDir(), nil)
	add(b, l, thousands(5000)...)
	cards, _ := l.Cards()
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			_, _ = l.Cards()
		}
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			library.Query{Text: "sign 4"}.Find(cards)
		}
	})
	b.Run("select", func(b *testing.B) {
		for b.Loop() {
			_, _ = l.Unit(cards[99].Key())
		}
	})
}
