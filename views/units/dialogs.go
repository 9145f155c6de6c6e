package units

import (
	"errors"

	"boutdesk/app"
	"boutdesk/app/store/library"
	"boutdesk/model/roster"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// askIfUnconfirmed shows the consequences of a change that the desk has held back.
// It calls done once the change is made, and returns any other error.
func askIfUnconfirmed(ctx *ui.Context, err error, done func()) error {
	var held *app.UnconfirmedError
	if !errors.As(err, &held) {
		if err == nil {
			done()
		}
		return err
	}
	ctx.Dialogs.Confirm(ctx.T("units.consequences"), ui.TranslateAll(ctx, held.Consequences), ctx.T("units.change-anyway"), func() error {
		return askIfUnconfirmed(ctx, held.Confirm(), done)
	})
	return nil
}

// EditCrew asks for an entry's crew, and shows the BV that the skills give.
func EditCrew(ctx *ui.Context, entry unit.Entry, save func(unit.Crew) error) {
	EditPricedCrew(ctx, entry, func(crew unit.Crew) string {
		return bvText(ctx, entry.Unit.BV, unit.Entry{Unit: entry.Unit, Crew: crew}.BV())
	}, save)
}

// EditPricedCrew is EditCrew for a unit whose BV depends on more than its crew.
func EditPricedCrew(ctx *ui.Context, entry unit.Entry, price func(unit.Crew) string, save func(unit.Crew) error) {
	name, value := widgets.NewEntry(ctx.T("units.crew.no-name")), widgets.NewLabel("").Strong()
	gunnery, piloting := widgets.NewNumberEntry(0, unit.MaxSkill), widgets.NewNumberEntry(0, unit.MaxSkill)
	blank := widgets.NewCheck(ctx.T("units.crew.blank"), nil)
	read := func() (unit.Crew, error) {
		crew := unit.RegularCrew()
		crew.Name, crew.BlankSkills = roster.CleanText(name.Text), blank.Checked
		if crew.BlankSkills {
			return crew, nil
		}
		var err error
		if crew.Gunnery, err = gunnery.Value(); err == nil {
			crew.Piloting, err = piloting.Value()
		}
		return crew, err
	}
	update := func(string) {
		widgets.SetEnabled(!blank.Checked, gunnery)
		widgets.SetEnabled(!blank.Checked && entry.Unit.UsesSecondSkill(), piloting)
		value.SetText("–")
		if crew, err := read(); err == nil {
			value.SetText(price(crew))
		}
	}
	name.SetText(entry.Crew.Name)
	gunnery.SetValue(entry.Crew.Gunnery)
	piloting.SetValue(entry.Crew.Piloting)
	blank.SetChecked(entry.Crew.BlankSkills)
	gunnery.OnChanged, piloting.OnChanged, blank.OnChanged = update, update, func(bool) { update("") }
	update("")
	ctx.Dialogs.Show(&ui.Dialog{
		Title: ctx.T("units.crew.title", "Name", entry.Name()), OK: ctx.T("units.save"),
		Body: widgets.Form(
			widgets.Field{Label: ctx.T("units.column.name"), Control: name},
			widgets.Field{Label: ctx.T("units.crew.gunnery"), Control: gunnery},
			widgets.Field{Label: ctx.Translate(entry.Unit.Descriptor().Crew.Skill), Control: piloting},
			widgets.Field{Control: blank, Hint: ctx.T("units.crew.blank-hint")},
			widgets.Field{Label: ctx.T("units.crew.bv"), Control: value}),
		OnOK: func() error {
			crew, err := read()
			if err != nil {
				return err
			}
			return save(crew)
		},
	})
}

// enterBV asks for a published value of the unit that is shown.
func (s *screen) enterBV() {
	ctx, u := s.ctx, s.detail.entry.Unit
	field, hint := widgets.NewNumberEntry(1, unit.MaxBV), ctx.T("units.bv.hint-none")
	if u.BV.Computed > 0 {
		hint = ctx.T("units.bv.hint", "BV", u.BV.Computed)
	}
	if u.BV.IsEntered() {
		field.SetValue(u.BV.Entered)
	}
	ctx.Dialogs.Show(&ui.Dialog{
		Title: ctx.T("units.bv.title", "Name", u.Name()), OK: ctx.T("units.save"),
		Body: widgets.Form(widgets.Field{Label: ctx.T("units.bv.published"), Control: field, Hint: hint}),
		OnOK: func() error {
			bv, err := field.OptionalValue()
			if err != nil {
				return err
			}
			return field.WrapError(askIfUnconfirmed(ctx, ctx.Desk.EnterBV(u, bv), func() { s.keepBV(u, bv) }))
		},
	})
}

// keepBV gives the library's copy the value too, if it is the same design.
func (s *screen) keepBV(u unit.Unit, bv int) {
	key := library.Key(u)
	if kept, err := s.library.store.Unit(key); err == nil && kept.BV.Computed == u.BV.Computed {
		s.ctx.Dialogs.Check(s.library.store.EnterBV(key, bv))
		s.library.load(key, true)
	}
	s.warnOfOutdated()
}
