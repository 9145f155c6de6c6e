package scan

import (
	"slices"
	"testing"

	"boutdesk/model/scanned"
	"boutdesk/printing/page"
)

func TestTheEndOfAStrokeNeverReplacesACross(t *testing.T) {
	mark := func(weight, evenness float32, length float64) *judgedBox {
		return &judgedBox{box: &box{printed: page.Box(0, 0, 5, 5)}, content: crossed, weight: weight, evenness: evenness, shape: shape{length: length}}
	}
	cross, stroke, hasty := mark(0.077, 0.27, 18), mark(0.018, 0, 12), mark(0.25, 0.4, 22)
	for name, c := range map[string]struct {
		row  []*judgedBox
		want scanned.Doubt
	}{
		"beside a cross":           {[]*judgedBox{cross, stroke}, scanned.TwoMarks},
		"beside a filling":         {[]*judgedBox{hasty, stroke}, scanned.TwoMarks},
		"alone in its row":         {[]*judgedBox{stroke}, scanned.OddMark},
		"a cross beside a filling": {[]*judgedBox{hasty, mark(0.07, 0.1, 18)}, ""},
	} {
		r := lineReader{crosses: append(slices.Clone(c.row), mark(0.075, 0.1, 18), mark(0.08, 0.2, 18))}
		r.usual = penOf(r.crosses, 0.7)
		if r.readRow(c.row); r.Doubt != c.want {
			t.Errorf("%s: got %q, want %q", name, r.Doubt, c.want)
		}
	}
}
