package cli

import (
	"os"
	"strings"
	"testing"
)

func TestASecondCopyWhoseStickHasGoneIsReported(t *testing.T) {
	s := newShell(t)
	event, stick := s.drawn("Jan Aue", "Eva Ohm"), t.TempDir()
	s.run(Done, "second-copy", event, stick)
	if _, messages := s.run(Done, "undo", event); strings.Contains(messages, "second copy") {
		t.Errorf("with the stick in: %s", messages)
	}
	if err := os.RemoveAll(stick); err != nil {
		t.Fatal(err)
	}
	_, messages := s.run(Done, "redo", event)
	s.wantSaid(messages, "second copy is not up to date", stick)
	if _, messages := s.run(Done, "show", "players", event); messages != "" {
		t.Errorf("a command that only looks said %s", messages)
	}
}

func TestASnapshotThatCannotBeWrittenIsReported(t *testing.T) {
	s := newShell(t)
	if err := os.WriteFile(s.world.Home.Data, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	event := s.path("e.boutdesk")
	s.run(Done, "new", event)
	_, messages := s.run(Done, "import", "players", event, s.file("p.csv", "Name\nJan Aue"))
	s.wantSaid(messages, "1 new", "no snapshot could be written")
}

func TestPrintingThatIsNotRecordedIsReported(t *testing.T) {
	s := newShell(t)
	event := s.drawn("Jan Aue", "Eva Ohm")
	args := []string{"print", "tournament-sheets", event, "-o", s.path("s.pdf")}
	s.world.SetDiskFull(true)
	_, messages := s.run(Refused, args...)
	s.wantSaid(messages, "could not be noted as printed")
	if _, messages := s.run(Done, append(args, "--proof")...); strings.Contains(messages, "noted") {
		t.Errorf("a proof said %s", messages)
	}
}
