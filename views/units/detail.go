package units

import (
	"reflect"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/printjob"
	"boutdesk/app/unitlib"
	"boutdesk/model/battlevalue"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/views/preview"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// detailPane shows one unit's record sheet and the working of its BV.
type detailPane struct {
	ctx   *ui.Context
	entry *unit.Entry
	// drawn is what the sheet was last made from.
	drawn sheetFacts

	name, value *widgets.Label
	warnings    *widgets.Notice
	preview     *preview.Preview
	working     *widgets.Table[unitlib.BVStep]
	enterBV     *widgets.Button
}

type sheetFacts struct {
	entry    unit.Entry
	details  tournament.Details
	settings rules.Settings
}

func newDetailPane(ctx *ui.Context) *detailPane {
	p := &detailPane{
		ctx: ctx, name: widgets.NewLine("").Strong().Sized(widgets.HeadingText), value: widgets.NewLine(""),
		warnings: widgets.NewBanner("", widgets.Warn), preview: preview.New(ctx), enterBV: widgets.NewButton(ctx.T("units.enter-bv"), nil),
	}
	p.working = widgets.NewTable(
		widgets.Col[unitlib.BVStep]{Grow: 1, Text: stepText},
		widgets.Col[unitlib.BVStep]{Width: 80, Align: fyne.TextAlignTrailing, Text: func(s unitlib.BVStep) string { return s.Value }})
	p.working.Lines, p.working.Empty = 2, ctx.T("units.no-working")
	p.working.Style = func(s unitlib.BVStep) widgets.RowStyle {
		if s.Kind == battlevalue.Note {
			return widgets.RowStyle{Tone: widgets.Muted}
		}
		return widgets.RowStyle{Bold: s.Kind == battlevalue.Total, RuleBelow: s.Kind == battlevalue.Total}
	}
	return p
}

// stepText keeps the multiplication on one line.
func stepText(s unitlib.BVStep) string {
	if s.Sum == "" {
		return s.Label
	}
	return s.Label + ": " + strings.ReplaceAll(s.Sum, " ", "\u00a0")
}

func (p *detailPane) content() fyne.CanvasObject {
	tabs := widgets.NewTabs(widgets.Tab{Title: p.ctx.T("units.tab.sheet"), Content: p.preview}, widgets.Tab{Title: p.ctx.T("units.tab.working"), Content: p.working})
	return widgets.Column(p.name, p.warnings, widgets.Grow(tabs), widgets.Row(widgets.Grow(p.value), p.enterBV))
}

func (p *detailPane) clear(reason string) {
	p.entry, p.drawn = nil, sheetFacts{}
	p.name.SetText("")
	p.value.SetText("")
	p.warnings.Set("", widgets.Warn)
	p.working.SetRows(nil)
	p.preview.ShowText(reason)
	p.enterBV.WaitFor(reason)
}

func (p *detailPane) show(entry unit.Entry) {
	p.entry = &entry
	p.name.SetText(entry.Name())
	p.enterBV.WaitFor("")
	p.working.SetRows(unitlib.BVSteps(entry, p.ctx.Loc))
	p.warnings.Set(p.warningText(entry.Unit), widgets.Warn)
	switch bv := entry.Unit.BV; {
	case !bv.Known():
		p.value.Set(p.ctx.T("units.bv.unknown"), widgets.Warn)
	case bv.IsEntered():
		p.value.Set(p.ctx.T("units.bv.entered", "BV", bv.Value()), widgets.Normal)
	default:
		p.value.Set(p.ctx.T("units.bv.computed", "BV", bv.Value()), widgets.Normal)
	}
	p.redraw()
}

// warningText leaves room for the sheet, which shows every unknown name anyway.
func (p *detailPane) warningText(u unit.Unit) string {
	switch len(u.Warnings) {
	case 0:
		return ""
	case 1:
		return p.ctx.Translate(u.Warnings[0])
	}
	return p.ctx.T("units.more-warnings", "First", u.Warnings[0], "Count", len(u.Warnings)-1)
}

// redraw makes the sheet again if anything on it has changed.
func (p *detailPane) redraw() {
	if p.entry == nil {
		return
	}
	facts := sheetFacts{*p.entry, p.ctx.Event().Details, p.ctx.Event().Settings}
	if reflect.DeepEqual(facts, p.drawn) {
		return
	}
	p.drawn = facts
	var (
		pages  int
		source preview.Source
		err    error
	)
	p.ctx.Tasks.Go(func() { pages, source, err = printjob.UnitSheet(p.ctx.Desk, facts.entry, p.ctx.Loc) }, func() {
		switch {
		case !reflect.DeepEqual(facts, p.drawn): // the selection has moved on
		case err != nil:
			p.preview.ShowText(p.ctx.ErrorText(err))
		default:
			p.preview.ShowPages(pages, source)
		}
	})
}
