package snapshot

import (
	"slices"
	"testing"
	"time"
)

func TestThinningKeepsTheRecentTheMilestonesAndOneAnHour(t *testing.T) {
	start := time.Date(2026, time.March, 14, 8, 0, 0, 0, time.UTC)
	var kept []Snapshot
	for n := range 200 { // ten hours
		s := Snapshot{Time: start.Add(time.Duration(n) * 3 * time.Minute), Entries: n, Cause: Periodic}
		if n == 5 {
			s.Cause = NewStage
		}
		kept = slices.Insert(kept, 0, s)
		drop := surplus(kept)
		kept = slices.DeleteFunc(kept, func(s Snapshot) bool { return slices.Contains(drop, s) })
	}
	var got []int
	for _, s := range kept {
		got = append(got, s.Entries)
	}
	want := []int{199, 198, 197, 196, 195, 194, 193, 192, 191, 190, 179, 159, 139, 119, 99, 79, 59, 39, 19, 5}
	if !slices.Equal(got, want) {
		t.Errorf("kept %v", got)
	}
}

func TestSnapshotsAreFoundByIDOrByPath(t *testing.T) {
	root, now := t.TempDir(), time.Now()
	for n := range 15 {
		if err := FolderOf(root, "FIRST", "/a").Add([]byte("x"), now, n, Closing); err != nil {
			t.Fatal(err)
		}
	}
	for name, found := range map[string][]Snapshot{
		"id": OfEvent(root, "FIRST"), "path": OfDamaged(root, "/a", nil), "remains": OfDamaged(root, "/moved", []byte("..FIRST..")),
	} {
		if len(found) != keptNewest || found[0].Entries != 14 {
			t.Errorf("by %s: %v", name, found)
		}
	}
	if found := OfDamaged(root, "/b", []byte("SECOND")); len(found) > 0 {
		t.Errorf("another event's: %v", found)
	}
}
