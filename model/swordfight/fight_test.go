package swordfight

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
)

func replay(t *testing.T, start [2]int, rolls ...Roll) Fight {
	t.Helper()
	f, err := Replay(start, rolls)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func told(f Fight, language locale.Language) string {
	var lines []string
	for _, line := range f.Transcript("Ada", "Ben") {
		lines = append(lines, locale.For(language).Say(line))
	}
	return strings.Join(lines, " ")
}

func TestTheRefereeCallsAndTells(t *testing.T) {
	for name, c := range map[string]struct {
		start [2]int
		rolls []Roll
		next  Call
		ends  string
	}{
		"a miss":          {rolls: []Roll{{2, 3}, {1, 5}}, next: Call{A, Strike, 0, 0}, ends: "Nobody hits."},
		"a parry":         {rolls: []Roll{{6, 3}, {1, 5}}, next: Call{A, Strike, 0, 0}, ends: "Ben parries a hit."},
		"two hits":        {rolls: []Roll{{6, 6}, {2, 5}}, next: Call{B, StayConscious, 1, 3}, ends: "Ben takes 2 hits and now has 2."},
		"a roll for each": {rolls: []Roll{{6, 6}, {2, 5}, {1, 2}}, next: Call{B, StayConscious, 2, 5}, ends: "Ben stays conscious."},
		"passing out":     {rolls: []Roll{{6, 6}, {2, 5}, {1, 1}}, ends: "Ben passes out. Ada wins the sword fight."},
		"both out":        {rolls: []Roll{{6, 2}, {6, 6}, {1, 1}, {1, 1}}, next: Call{A, Wake, 2, 5}, ends: "The first to wake alone wins."},
		"both wake":       {rolls: []Roll{{6, 2}, {6, 2}, {1, 1}, {1, 1}, {3, 3}, {3, 3}}, next: Call{A, Strike, 0, 0}, ends: "so the fight goes on."},
		"one wakes":       {rolls: []Roll{{6, 2}, {6, 2}, {1, 1}, {1, 1}, {3, 3}, {1, 1}}, ends: "Ben stays unconscious. Ada wins the sword fight."},
		"death":           {start: [2]int{5, 4}, rolls: []Roll{{6, 2}, {6, 2}}, ends: "the pilot is dead. Ben wins the sword fight."},
		"both die":        {start: [2]int{5, 4}, rolls: []Roll{{6, 6}, {6, 2}}, next: Call{A, Strike, 0, 0}, ends: "the hits they began with."},
		"one comes dead":  {start: [2]int{5, 6}, ends: "Ada wins the sword fight."},
		"both come dead":  {start: [2]int{6, 6}, next: Call{A, Strike, 0, 0}, ends: "so they fight unhurt."},
	} {
		f := replay(t, c.start, c.rolls...)
		if next, _ := f.Next(); next != c.next {
			t.Errorf("%s: calls for %+v, want %+v", name, next, c.next)
		}
		if text := told(f, locale.English); !strings.HasSuffix(text, c.ends) || told(f, locale.German) == text {
			t.Errorf("%s: the transcript is %q, want it to end in %q and to differ in German", name, text, c.ends)
		}
	}
}

func TestImpossibleFightsAreRefused(t *testing.T) {
	for key, c := range map[string]struct {
		start [2]int
		rolls []Roll
	}{
		"swordfight.bad-hits":     {start: [2]int{0, 7}},
		"swordfight.bad-roll":     {rolls: []Roll{{-1, 3}}},
		"swordfight.already-over": {rolls: []Roll{{6, 6}, {2, 5}, {1, 1}, {2, 2}}},
	} {
		if _, err := Replay(c.start, c.rolls); !errors.Is(err, message.New(key)) {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}

func TestEdgeChangesEitherStrikeButNothingOlder(t *testing.T) {
	struck := replay(t, [2]int{}, Roll{6, 6}, Roll{2, 5})
	again, err := struck.Reroll(A, B, Roll{3, 4})
	if err != nil || again.Pilot(B).Hits != 0 || !slices.Equal(again.Rolls(), []Roll{{-6, -6}, {3, 4}, {2, 5}}) {
		t.Fatalf("after Edge: %v, %v", again.Rolls(), err)
	}
	if text := told(again, locale.English); !strings.HasPrefix(text, "Ada rolls 6 and 6. Edge") {
		t.Errorf("the transcript forgets the first roll: %s", text)
	}
	if rolls := again.TakeBack().TakeBack().Rolls(); !slices.Equal(rolls, []Roll{{6, 6}}) {
		t.Errorf("taking the Edge roll back leaves %v", rolls)
	}
	out, _ := struck.With(Roll{1, 1})
	if _, err := out.Reroll(A, B, Roll{3, 4}); !errors.Is(err, message.New("swordfight.edge-too-late")) {
		t.Errorf("an old strike was rolled again: %v", err)
	}
	saved, _ := out.Reroll(B, B, Roll{4, 4})
	if _, over := saved.Winner(); over {
		t.Error("Edge on the losing roll did not reopen the fight")
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(2, 3, []byte{6, 6, 2, 5, 1, 1})
	f.Fuzz(func(t *testing.T, a, b int, dice []byte) {
		var rolls []Roll
		for i := 0; i+1 < len(dice); i += 2 {
			rolls = append(rolls, Roll{int(int8(dice[i])), int(int8(dice[i+1]))})
		}
		if fight, err := Replay([2]int{a, b}, rolls); err == nil && !slices.Equal(fight.Rolls(), rolls) {
			t.Errorf("%v is stored as %v", rolls, fight.Rolls())
		}
	})
}

func TestARerollStandsAndEachSideHasOnePoint(t *testing.T) {
	again, err := replay(t, [2]int{}, Roll{2, 3}, Roll{4, 5}).Reroll(B, A, Roll{3, 3})
	if _, open := again.Rerollable(B); err != nil || open {
		t.Fatalf("the re-roll can be made again: %v", err)
	}
	if _, err := again.Reroll(B, B, Roll{2, 2}); !errors.Is(err, message.New("swordfight.edge-stands")) {
		t.Errorf("a re-roll of the re-roll: %v", err)
	}
	if _, err := again.Reroll(A, A, Roll{2, 2}); !errors.Is(err, message.New("swordfight.edge-spent")) {
		t.Errorf("a second point: %v", err)
	}
	both, err := again.Reroll(A, B, Roll{2, 2})
	if err != nil || !slices.Equal(both.Edge(), []Side{B, A}) || !strings.Contains(told(both, locale.English), "Ada spends the Edge point") {
		t.Fatalf("spent by %v: %v\n%s", both.Edge(), err, told(both, locale.English))
	}
	if back := both.TakeBack(); !slices.Equal(back.Edge(), []Side{B}) || back.CanSpendEdge(A) != nil {
		t.Errorf("after taking back, spent by %v", back.Edge())
	}
}

func TestStoredEdgePointsMustFitTheRollsButMayBeMissing(t *testing.T) {
	twice := replay(t, [2]int{5, 5}, Roll{-2, -3}, Roll{-3, -3}, Roll{6, 2}, Roll{3, 4})
	if winner, over := twice.Winner(); !over || winner != A {
		t.Errorf("a fight of the first release ends with %d, %t", winner, over)
	}
	for _, edge := range [][]Side{{A, B}, {2}, {-1}} {
		if _, err := Replay([2]int{}, []Roll{{-2, -3}, {3, 3}}, edge...); !errors.Is(err, message.New("swordfight.edge-mismatch")) {
			t.Errorf("%v: %v", edge, err)
		}
	}
}
