package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/scan/scantest"
	"boutdesk/printing"
)

func TestScansAreReadByTheFormMap(t *testing.T) {
	s := newShell(t)
	event, pdf, formMap := s.path("e.boutdesk"), s.path("sheets.pdf"), s.path("map.json")
	s.run(Done, "demo", event, "--players", "8")
	s.run(Done, "print", "tournament-sheets", event, "-o", pdf, "--form-map", formMap, "--players", "3-4")
	var boxes []printing.MappedBox
	if err := json.Unmarshal(apptest.BytesOf(t, formMap), &boxes); err != nil || len(boxes) != 2*4*2*3 {
		t.Fatalf("%d boxes, %v", len(boxes), err)
	}
	p := scantest.NewStack(t, apptest.BytesOf(t, pdf), boxes, scantest.Poppler).Pages[1]
	strokes := scantest.Neat(1).Write(p.Lines[0], map[string]int{"kills": 2, "losses": 0})
	strokes = append(strokes, scantest.Neat(2).Write(p.Lines[1], map[string]int{"losses": 1})...)
	scan := s.file("scan.jpg", string(scantest.JPEG(scantest.Flatbed(120).Of(p.Marked(strokes)), 80)))

	// A file that cannot be opened fails the command, but the others are entered.
	output, messages := s.run(Refused, "import", "scans", event, scan, s.file("notes.txt", "no scan"), "--json")
	var rows []struct {
		Page, Player, Bout int
		State              string
		Values             map[string]int
	}
	const want = "[{1 4 1 entered map[kills:2 losses:0]} {1 4 2 review map[losses:1]} {1 4 3 empty map[]} {1 4 4 empty map[]} {0 0 0 unreadable map[]}]"
	if err := json.Unmarshal([]byte(output), &rows); err != nil || fmt.Sprint(rows) != want || !strings.Contains(messages, "notes.txt: This is not a PDF") {
		t.Errorf("got %v, %v\n%s", rows, err, messages)
	}
	if output, _ = s.run(Done, "import", "scans", event, scan); !strings.Contains(output, ",1,4,1,entered,kills=2 losses=0,true,") {
		t.Errorf("the same sheet again: %s", output)
	}
}
