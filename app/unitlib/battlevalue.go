package unitlib

import (
	"strings"

	"github.com/shopspring/decimal"

	"boutdesk/assets/armoury"
	"boutdesk/assets/glossary"
	"boutdesk/assets/locale"
	"boutdesk/model/battlevalue"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// BVStep is one line of a Battle Value's working, in the reader's language.
type BVStep struct {
	Kind battlevalue.LineKind
	// Sum is the multiplication that gives Value, if there is one.
	Label, Sum, Value string
}

// BVSteps returns the working for an entry: the computed value if there is one,
// then any entered value, then the adjustment for the crew.
func BVSteps(entry unit.Entry, loc *locale.Locale) []BVStep {
	var steps []BVStep
	working, _ := battlevalue.Explain(entry.Unit, armoury.Table(), glossary.For(loc.Language()).Ammunition)
	for _, line := range working.Lines {
		steps = append(steps, BVStep{line.Kind, loc.Say(line.Label), product(loc, line.Factors...), figure(loc, line.Value)})
	}
	bv := entry.Unit.BV
	if bv.IsEntered() {
		steps = append(steps, BVStep{battlevalue.Total, loc.T("bv.entered"), "", loc.Number(bv.Entered)})
	}
	if percent := entry.Percent(); bv.Known() && percent != 100 {
		sum := product(loc, decimal.New(int64(bv.Value()), 0), decimal.New(int64(percent), -2))
		steps = append(steps, BVStep{battlevalue.Total, loc.T("bv.crew", "Skills", entry.Skills()), sum, loc.Number(entry.BV())})
	}
	return steps
}

func product(loc *locale.Locale, factors ...decimal.Decimal) string {
	figures := xslices.Map(factors, func(factor decimal.Decimal) string { return figure(loc, factor) })
	return strings.Join(figures, " × ")
}

// figure shows up to three decimals, without zeros at the end.
func figure(loc *locale.Locale, x decimal.Decimal) string {
	text := strings.TrimRight(loc.Decimal(x.InexactFloat64(), 3), "0")
	return strings.Replace(strings.TrimRight(text, ".,"), "-", "−", 1)
}
