package mainround

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/assets/armoury"
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/xslices"
	"boutdesk/views/forcerules"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// specsEditor counts the line-ups as the desk types, and stores the specifications when a field is left.
type specsEditor struct {
	*screen
	object fyne.CanvasObject
	fields map[knockout.Measure]*widgets.NumberEntry
	count  *widgets.Notice
	pool   knockout.Force
	// further are the round's rules beyond the fields, which more edits.
	further []forcerule.Rule
	more    *widgets.Button
	// shown is what the fields were last filled from, so that a refresh leaves the typing alone.
	shown      []knockout.Limit
	shownRound knockout.Round
	filling    bool
}

func newSpecsEditor(s *screen) *specsEditor {
	e := &specsEditor{screen: s, fields: map[knockout.Measure]*widgets.NumberEntry{}, count: widgets.NewBanner("", widgets.Good)}
	var form []widgets.Field
	for _, measure := range knockout.Measures() {
		field := widgets.NewNumberEntry(0, knockout.MaxLimit)
		field.OnChanged = func(string) { e.recount() }
		// The focus is changing at that moment, and opening a dialog would disturb it.
		field.OnLeave = func() { e.Tasks.Post(e.store) }
		e.fields[measure] = field
		form = append(form, widgets.Field{Label: e.Translate(measure), Control: field})
	}
	e.more = widgets.NewButton("", e.editFurther)
	e.object = widgets.Column(widgets.Form(form...), widgets.NewHint(e.T("mainround.specs.hint")), widgets.Row(e.more), e.count)
	return e
}

func (e *specsEditor) refresh(plan knockout.Plan) {
	e.pool, e.further = plan.Units(), plan.Specs.More
	e.more.SetText(e.T("forcerules.further", "Rules", len(e.further)))
	if limits := plan.Specs.Limits(); e.round != e.shownRound || !slices.Equal(limits, e.shown) {
		e.shown, e.shownRound = limits, e.round
		e.fill()
	}
	for _, field := range e.fields {
		widgets.SetEnabled(e.round == e.bracket.First || !e.bracket.CarryLineUps, field)
	}
	e.recount()
}

func (e *specsEditor) fill() {
	e.filling = true
	defer func() { e.filling = false }()
	for measure, field := range e.fields {
		if i := slices.IndexFunc(e.shown, func(l knockout.Limit) bool { return l.Measure == measure }); i >= 0 {
			field.SetValue(e.shown[i].Value)
		} else {
			field.SetText("")
		}
	}
}

// typed reads the fields. It fails if they allow no line-up.
func (e *specsEditor) typed() (knockout.Specs, error) {
	specs := knockout.Specs{More: e.further}
	for _, measure := range knockout.Measures() {
		if field := e.fields[measure]; field.Text != "" {
			value, err := field.Value()
			if err != nil {
				return specs, err
			}
			specs = specs.With(knockout.Limit{Measure: measure, Value: value})
		}
	}
	return specs, specs.Validate(e.pool)
}

func (e *specsEditor) recount() {
	if e.filling {
		return
	}
	switch specs, err := e.typed(); {
	case err != nil && slices.Equal(specs.Limits(), e.shown):
		e.count.Set(e.Loc.Error(err), widgets.Bad)
	case err != nil:
		e.count.Set(e.refusal(), widgets.Bad)
	case len(e.pool) == 0:
		e.count.Set(e.T("mainround.specs.no-pool"), widgets.Accent)
	case len(e.pool.WithoutBV()) > 0:
		e.count.Set(e.T("knockout.error.no-bv", "Units", e.pool.WithoutBV()), widgets.Warn)
	case len(specs.Limits()) == 0 && len(e.further) == 0:
		e.count.Set(e.T("mainround.specs.none"), widgets.Warn)
	default:
		count, exact := specs.CountWithFurther(e.pool)
		if e.count.Set(e.Translate(count), widgets.Good); !exact {
			e.count.Set(e.T("forcerules.further.count", "LineUps", count), widgets.Accent)
		}
	}
}

func (e *specsEditor) store() {
	if specs, err := e.typed(); err == nil && !e.Dialogs.IsOpen() && !slices.Equal(specs.Limits(), e.shown) {
		e.change(e.Desk.SetSpecs(e.shownRound, specs), func() {})
	}
}

// refusal says why what the fields hold is not stored, or nothing if it is.
func (e *specsEditor) refusal() string {
	if specs, err := e.typed(); err != nil && !slices.Equal(specs.Limits(), e.shown) {
		return e.T("mainround.specs.refused", "Why", err)
	}
	return ""
}

// editFurther edits the rules that the fields cannot say, such as one unit of each chassis.
func (e *specsEditor) editFurther() {
	edited := e.further
	list := forcerules.NewList(e.Context, true, func() []forcerule.Rule { return edited }, func(all []forcerule.Rule) error {
		edited = all
		return nil
	})
	list.Refresh()
	dialog := &ui.Dialog{Title: e.T("forcerules.further.title"), Body: widgets.Column(widgets.NewHint(e.T("forcerules.further.hint")), widgets.Grow(list.Object)), Width: 820, Height: 460, OK: e.T("forms.save")}
	dialog.OnOK = func() error {
		specs := e.bracket.Plan(e.shownRound).Specs
		specs.More = xslices.Map(edited, func(rule forcerule.Rule) forcerule.Rule { return rule.InTable(armoury.Table()) })
		return e.confirmChange(e.Desk.SetSpecs(e.shownRound, specs), dialog.Finish)
	}
	e.Dialogs.Show(dialog)
}
