package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func (s *shell) bytesOf(path string) []byte {
	s.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		s.t.Fatal(err)
	}
	return data
}

func (s *shell) drawnEvent() string {
	s.t.Helper()
	event := s.path("Süd Cup.boutdesk")
	s.run(Done, "demo", event, "--players", "6", "--stage", "registration", "--seed", "1")
	s.world.Advance(time.Minute)
	s.run(Done, "draw", event, "--in-order")
	s.world.Advance(time.Minute)
	return event
}

func TestCheckReportsDamageAndRecoverMendsIt(t *testing.T) {
	s := newShell(t)
	event := s.drawnEvent()
	pairings, _ := s.run(Done, "show", "pairings", event)
	sound := s.bytesOf(event)
	if out, _ := s.run(Done, "check", event); !strings.Contains(out, "is undamaged") || !bytes.Equal(s.bytesOf(event), sound) {
		t.Errorf("check said %q, or altered the file", out)
	}
	s.run(Refused, "recover", event)

	for want, damaged := range map[string][]byte{"empty": {}, "cut short": sound[:9000], "not a Boutdesk event": []byte("Name;Club\n")} {
		s.file(filepath.Base(event), string(damaged))
		for _, command := range [][]string{{"check", event}, {"show", "players", event}, {"undo", event}} {
			if _, said := s.run(Refused, command...); !strings.Contains(said, want) || !strings.Contains(said, "from a snapshot") {
				t.Errorf("%v on a file that is %s: %s", command, want, said)
			}
		}
		rescued := s.path(want + ".boutdesk")
		s.run(Done, "recover", event, "-o", rescued)
		if got, _ := s.run(Done, "show", "pairings", rescued); got != pairings || !bytes.Equal(s.bytesOf(event), damaged) {
			t.Errorf("%s: recovered %q, or the damaged file was altered", want, got)
		}
	}
}

func TestUndoRedoAndRestoreAreLogged(t *testing.T) {
	s := newShell(t)
	event := s.drawnEvent()
	wantPairings := func(n int, after ...string) {
		t.Helper()
		s.world.Advance(time.Minute)
		s.run(Done, after...)
		if got := len(rowsOf[pairingRow](s, "show", "pairings", event)); got != n {
			t.Fatalf("%d pairings after %v, want %d", got, after, n)
		}
	}
	wantPairings(0, "undo", event)
	s.run(Refused, "undo", event)
	wantPairings(12, "redo", event)
	if snapshots := rowsOf[snapshotRow](s, "show", "snapshots", event); snapshots[1].LogEntries != 3 {
		t.Fatalf("snapshots: %+v", snapshots)
	}
	wantPairings(0, "restore", event, "2")
	wantPairings(12, "undo", event)
	s.run(Refused, "restore", event, "99")

	var actions []string
	for _, row := range rowsOf[logRow](s, "show", "log", event)[2:] {
		actions = append(actions, row.Action)
	}
	if got := strings.Join(actions, " "); got != "undo redo snapshot-restored undo" {
		t.Errorf("the log ends with %s", got)
	}
}

func TestDumpImportAndNewLike(t *testing.T) {
	s := newShell(t)
	event, twin, next := s.drawnEvent(), s.path("twin.boutdesk"), s.path("Next year.boutdesk")
	s.run(Refused, "dump", event, "-o", event)
	s.run(Done, "dump", event, "-o", s.path("e.json"))
	s.run(Done, "import", "json", twin, s.path("e.json"))
	s.run(Refused, "import", "json", twin, s.path("e.json"))
	if again, _ := s.run(Done, "dump", twin); again != string(s.bytesOf(s.path("e.json"))) {
		t.Error("the imported event dumps differently")
	}
	if _, said := s.run(Done, "new-like", next, event); !strings.Contains(said, "“Next year”") || len(rowsOf[playerRow](s, "show", "players", next)) != 0 {
		t.Errorf("new-like said %q, or kept players", said)
	}
}

func TestCommandsKeepTheSecondCopyUpToDate(t *testing.T) {
	s := newShell(t)
	event, stick := s.drawnEvent(), t.TempDir()
	s.run(Refused, "second-copy", event, filepath.Join(stick, "absent"))
	s.run(Done, "second-copy", event, stick)
	s.run(Done, "undo", event)
	if log := rowsOf[logRow](s, "show", "log", filepath.Join(stick, "Süd Cup-copy.boutdesk")); log[len(log)-1].Action != "undo" {
		t.Errorf("the copy's log is %+v", log)
	}
}
