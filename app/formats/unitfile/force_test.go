package unitfile_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// fielded reads a force list against the Thatcher, which has an entered BV of 900.
func fielded(t *testing.T, list string) (unitfile.Result, unit.Unit) {
	t.Helper()
	stock := parseOne(t, string(sharedtest.Read(t, "faults", "thatcher.mtf")))
	stock.BV.Entered = 900
	r := unitfile.Parse("list.mul", []byte(list))
	r.Resolve([]unit.Unit{stock}, func(int) (unit.Unit, error) { return stock, nil })
	return r, stock
}

func fault(t *testing.T, name string, pairs ...string) string {
	t.Helper()
	return strings.NewReplacer(pairs...).Replace(string(sharedtest.Read(t, "faults", name)))
}

func bins(u unit.Unit) string {
	return strings.Join(xslices.Map(u.Mounts(unit.Ammo), func(m unit.Mount) string { return fmt.Sprint(m.Shots, " ", m.Name) }), ", ")
}

func TestAListChoosesTheAmmunition(t *testing.T) {
	const chosen, own = "15 SRM 6 Inferno, 10 AC/10, 5 AC/10 Precision", "15 SRM 6, 10 AC/10, 10 AC/10"
	for _, c := range []struct {
		edits         []string
		bins, warning string
		bv            int
	}{
		{nil, chosen, "", 900},
		{[]string{`index="9"`, `index="N/A"`, `location index="3"`, `location index="0"`}, chosen, "", 900},
		{[]string{`shots="10"`, `shots="4"`}, chosen, "part load of AC/10.", 900},
		{[]string{"Inferno", "Custard"}, "15 SRM 6, 10 AC/10, 5 AC/10 Precision", "IS Ammo SRM-6 Custard", 900},
		{[]string{"SRM-6", "SRM-4"}, "15 SRM 6, 10 AC/10, 5 AC/10 Precision", "fits none", 900},
		{[]string{"Inferno", "Tandem-Charge"}, "7 SRM 6 Tandem-Charge, 10 AC/10, 5 AC/10 Precision", "instead of the entered 900", 937},
		{[]string{"Ansa Torfeld", "Ansa & Bo &amp; Cy"}, chosen, "", 900},
		{[]string{`piloting="4"`, `piloting="4" hits="3"`}, chosen, "pilot hits", 900},
	} {
		r, stock := fielded(t, fault(t, "chosen-ammo.mul", c.edits...))
		if len(r.Found) != 1 {
			t.Fatalf("%q: %v", c.edits, r.Skipped)
		}
		u, warnings := r.Found[0].Entry.Unit, english.Say(message.New("plain", "Text", r.Found[0].Warnings()))
		if bins(u) != c.bins || u.BV.Value() != c.bv || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%q: %s, BV %d, %q", c.edits, bins(u), u.BV.Value(), warnings)
		}
		got, _ := u.Section(unit.RightTorso)
		kept, _ := stock.Section(unit.RightTorso)
		if got.Slots[8].Name != "AC/10 Precision" || kept.Slots[8].Name != "AC/10" || bins(stock) != own {
			t.Errorf("%q: the slot holds %q, and the library's unit %q and %s", c.edits, got.Slots[8].Name, kept.Slots[8].Name, bins(stock))
		}
	}
}

func TestAListBringsItsOwnDesigns(t *testing.T) {
	r, _ := fielded(t, fault(t, "embedded-unit.mul"))
	if e := r.Entries(); len(e) != 1 || e[0].Name() != "Thatcher THR-2X" || e[0].Unit.BV.Value() != 929 || e[0].BV() != 1226 {
		t.Errorf("%v, skipped %v", xslices.Map(e, unit.Entry.BV), r.Skipped)
	}
	pack := func(text string) string {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write([]byte(text))
		_ = w.Close()
		return base64.StdEncoding.EncodeToString(packed.Bytes())
	}
	for want, packed := range map[string]string{
		"it is damaged":       pack("chassis:Thatcher")[:20],
		"more than the limit": pack(strings.Repeat(" ", unitfile.MaxFileSize+1)),
		"not a unit file":     pack(fault(t, "embedded-unit.mul")),
	} {
		r, _ := fielded(t, `<unit><entity chassis="Thatcher" model="THR-1"><construction_data>`+packed+`</construction_data></entity>
<entity chassis="Thatcher" model="THR-1"/></unit>`)
		if len(r.Found) != 1 || len(r.Skipped) != 1 || !strings.Contains(english.Say(r.Skipped[0]), want) {
			t.Errorf("want %q, got %d units and %v", want, len(r.Found), r.Skipped)
		}
	}
}

func TestTheMasterUnitListNumberIsKept(t *testing.T) {
	for file, want := range map[string]int{"mtf/Atlas_AS7-D.mtf": 140, "blk/Manticore_Heavy_Tank.blk": 2021, "mtf-old/Atlas_AS7-D.mtf": 0} {
		if got := corpusUnit(t, file).MULID; got != want {
			t.Errorf("%s has %d, want %d", file, got, want)
		}
	}
}
