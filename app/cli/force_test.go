package cli

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
)

type forceRow struct {
	BV                           int
	Legal                        bool
	Broken, Unresolved, Findings []string
	Units                        []forceUnit
}

const budgetPack = `format = 1
name = "Budget"
[force]
from = "players"
[[force.rule]]
id = "budget"
kind = "sum"
of = "bv"
max = 3400
[[force.rule]]
id = "faction"
kind = "by-hand"
text = "One faction."
`

func TestForceChecksListsInEveryForm(t *testing.T) {
	s := newShell(t)
	pack, units := s.file("budget.toml", budgetPack), sharedtest.Path(t, "units", "mtf")
	check := func(name, content string) forceRow {
		t.Helper()
		return rowsOf[forceRow](s, "force", s.file(name, content), "--pack", pack, "--units", units)[0]
	}
	for name, content := range map[string]string{
		"mail.txt":   "Hello desk,\n\nCommand lance:\n- AS7-D Atlas, G3 P4\n2x locust lct1v 4/5\nTotal 3,368 BV\nSee you on Saturday",
		"mekbay.url": "[InternetShortcut]\nURL=https://example.org/?gs=cbt&units=BMAtlas_AS7D:3:4,BMLocust_LCT1V,BMLocust_LCT1V",
		"mekbay.csv": "chassis,model,gunnery,piloting\nAtlas,AS7-D,3,4\nLocust,LCT-1V,4,5\nLocust,LCT-1V,,",
		"list.mul":   `<unit><entity chassis="Atlas" model="AS7-D"><pilot gunnery="3" piloting="4"/></entity>` + strings.Repeat(`<entity chassis="Locust" model="LCT-1V"/>`, 2) + "</unit>",
	} {
		if row := check(name, content); !row.Legal || row.BV != 3368 || len(row.Units) != 3 || row.Units[0].AdjustedBV != 2504 || row.Broken == nil {
			t.Errorf("%s: %+v", name, row)
		}
	}

	says := func(row forceRow, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if row.Legal || !strings.Contains(strings.Join(row.Findings, "\n"), text) {
				t.Errorf("%q is not among the findings of %+v", text, row)
			}
		}
	}
	row := check("over.txt", "Atlas AS7-D 3/4 2,500 BV\nLocust LCT-1V 4/4\nLocust LCT-1V")
	says(row, "3,411 BV, 11 over the limit of 3,400", "With skills 4/6 in place of 4/5 for Locust LCT-1V", "gives 2,500 BV for Atlas AS7-D", "assumed: Locust LCT-1V 4/5.", "Left to the desk: One faction.")
	if !slices.Equal(row.Broken, []string{"budget"}) {
		t.Errorf("broken: %v", row.Broken)
	}
	row = check("unclear.txt", "Atlsa AS7-D\nLocust\nZzyzx ZZ-9 3/4\nThanks")
	says(row, "Is it one of these: Atlas AS7-D", "Locust LCT-1E", "add its unit file", "passed over: “Thanks”")
	if len(row.Unresolved) != 3 || len(row.Units) != 0 {
		t.Errorf("a line was guessed: %+v", row)
	}

	row = check("gap.mul", `<unit><entity chassis="Zzyzx"/><entity chassis="Locust" model="LCT-1V"/><entity chassis="Qwx"/></unit>`)
	if !slices.Equal(row.Unresolved, []string{"Zzyzx", "Qwx"}) || row.BV != 432 {
		t.Errorf("a list with two unknown units gives %+v", row)
	}

	out, messages := s.run(1, "force", s.file("empty.txt", "Hello"), s.path("over.txt"), "--pack", pack, "--units", units)
	if !strings.Contains(messages, "empty.txt: No unit was found") || !strings.Contains(out, "3411,false,budget") {
		t.Errorf("%s\n%s", out, messages)
	}
}

func TestListsAreImportedAndShown(t *testing.T) {
	s := newShell(t)
	event := s.path("cup.boutdesk")
	s.run(0, "new", event, "--pack", "swiss")
	s.run(0, "import", "players", event, s.file("players.csv", "First name,Last name\nAnna,Berg\nBen,Okafor\n"))
	anna := s.file("Anna Berg.txt", "3x Siskin SSK-1A 3/4")
	before := s.bytesOf(event)
	_, messages := s.run(1, "import", "forces", event, anna, s.file("list.txt", "Dunlin DNL-2C"))
	if s.wantSaid(messages, "list.txt"); !bytes.Equal(before, s.bytesOf(event)) {
		t.Error("a refused import has changed the event")
	}
	s.run(0, "import", "forces", event, anna)
	type row struct {
		State string `json:"state"`
		BV    int    `json:"bv"`
	}
	if got := rowsOf[row](s, "show", "forces", event); !slices.Equal(got, []row{{"legal", 3 * 824}, {"missing", 0}}) {
		t.Errorf("got %+v", got)
	}
}
