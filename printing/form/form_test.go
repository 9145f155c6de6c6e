package form_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/boombuler/barcode/qr"
	"pgregory.net/rapid"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

func randomSpec(t *rapid.T) form.Spec {
	s := form.Spec{
		Code: sheetcode.Code{Event: rapid.IntRange(1, 999).Draw(t, "event"), Folder: rapid.IntRange(0, 999).Draw(t, "folder"), Sheet: 1},
		Kind: form.Kind(rapid.IntRange(0, 3).Draw(t, "kind")), Paper: rapid.IntRange(0, 2).Draw(t, "paper"),
		FirstBout: rapid.IntRange(1, rules.MaxBouts).Draw(t, "bout"), Holders: form.FingerprintOf(rapid.String().Draw(t, "holder")),
	}
	highest := rapid.SampledFrom([]int{1, 2, 4, 9, 10, 11, 20, 150, 6000, rules.MaxScore})
	pack := rules.Pack{Scores: xslices.Map(rapid.SliceOfN(highest, 1, form.MaxScores).Draw(t, "scores"), func(n int) rules.Score { return rules.Score{Max: n} })}
	s.Scales = form.ScalesOf(pack)
	switch s.Kind {
	case form.LineUpLog:
		s.Units[0] = rapid.IntRange(1, form.MaxUnits).Draw(t, "units")
	case form.Slip:
		s.Units = [2]int{rapid.IntRange(0, 8).Draw(t, "first"), rapid.IntRange(0, 8).Draw(t, "second")}
	case form.CompactSheet:
		s.Scales = form.Scales{{Rows: 1, Top: rapid.IntRange(1, form.MaxCompact).Draw(t, "mechs")}}
		fallthrough
	case form.GridSheet:
		s.Guide, s.ExtraRows = rapid.IntRange(10, 25).Draw(t, "guide"), rapid.IntRange(0, 2).Draw(t, "extra")
		s.Bouts = rapid.IntRange(1, s.BoutsPerPage()).Draw(t, "bouts")
		for i := range s.Bouts {
			s.Seats[i] = form.Against(roster.ID(rapid.IntRange(1, 5000).Draw(t, "opponent")))
		}
	}
	return s
}

func TestEverySpecSurvivesItsQRCodeAndHasRoomForItsBoxes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := randomSpec(t)
		if !s.Fits() {
			t.Skip("more than a page holds")
		}
		if back, err := form.Parse(s.String()); err != nil || back != s {
			t.Fatalf("%s became %+v, %v", s, back, err)
		}
		if symbol, err := qr.Encode(s.String(), qr.M, qr.Auto); err != nil || symbol.Bounds().Dx() != form.Modules {
			t.Fatalf("%s needs another size of QR code: %v", s, err)
		}
		layout := s.Layout()
		for _, line := range layout.Lines {
			boxes := line.Boxes()
			for i, box := range boxes {
				if !layout.Frame.Contains(box) || !line.Area.Contains(box) || slices.ContainsFunc(boxes[:i], box.Inset(-1.5).Overlaps) {
					t.Fatalf("box %d at %v is crowded or out of its frame", i, box)
				}
			}
		}
	})
}

func TestOtherTextsAreNoForm(t *testing.T) {
	log := form.Spec{Kind: form.LineUpLog, Units: [2]int{3}}.String()
	for text, want := range map[string]error{
		"": form.ErrNoForm, "https://example.org/menu": form.ErrNoForm, log[:10]: form.ErrNoForm, log[:30]: form.ErrNoForm,
		form.Spec{Kind: form.Slip}.String(): form.ErrNoForm, log[:10] + "B" + log[11:]: form.ErrOtherVersion, log: nil,
	} {
		if _, err := form.Parse(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(form.Spec{Kind: form.GridSheet, Bouts: 2, Scales: form.Scales{{Rows: 2, Top: 2}}}.String())
	f.Add(form.Spec{Kind: form.Slip, Units: [2]int{3, 1}, Scales: form.Scales{{Rows: 1, Top: 10}}}.String())
	f.Fuzz(func(t *testing.T, text string) {
		s, err := form.Parse(text)
		if err != nil {
			return
		}
		for _, line := range s.Layout().Lines {
			for _, box := range line.Boxes() {
				if !form.Papers()[s.Paper].Printable().Contains(box) {
					t.Errorf("%+v has a box at %v", s, box)
				}
			}
		}
	})
}

// Sheets on paper outlive a release. If this fails, a box has moved, and the QR code needs a new version.
func TestPrintedFormsKeepTheirLayout(t *testing.T) {
	scales := form.Scales{{Rows: 1, Top: 10}, {Rows: 4, Top: 6}}
	for i, c := range []struct {
		spec form.Spec
		text string
		last page.Rect
	}{
		{form.Spec{Kind: form.CompactSheet, Scales: form.Scales{{Rows: 1, Top: 2}}, FirstBout: 1, Bouts: 4, Guide: 21, Holders: 77}, "X000000000A01UT4O7K00000000000380016H0", page.Box(189.80, 229.73, 6, 6)},
		{form.Spec{Kind: form.GridSheet, Paper: 1, Scales: scales, FirstBout: 3, Bouts: 2, Guide: 14, ExtraRows: 1}, "X000000000A01AQO0LS0000000000L38000039", page.Box(197.50, 174.60, 5, 5)},
		{form.Spec{Kind: form.Slip, Scales: scales, FirstBout: 2, Units: [2]int{3, 4}}, "X000000000A000000000000028PQC5F8000022", page.Box(188.50, 104.40, 5, 5)},
		{form.Spec{Kind: form.LineUpLog, Units: [2]int{30}, UnitNames: form.FingerprintOf("a", "b")}, "X000000000A00000000127B1MFFCV3O0000003", page.Box(108.25, 239.00, 6, 6)},
	} {
		lines := c.spec.Layout().Lines
		boxes := lines[len(lines)-1].Boxes()
		if last := boxes[len(boxes)-1]; c.spec.String() != c.text || !last.Contains(c.last) || !c.last.Contains(last) {
			t.Errorf("form %d: %q, page.Box(%.2f, %.2f, %g, %g)", i, c.spec, last.X, last.Y, last.W, last.H)
		}
	}
}
