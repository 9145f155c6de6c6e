package forces

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/app/forces"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/units"
	"boutdesk/views/widgets"
)

func (d *detail) editor() forces.Editor {
	return forces.Editor{Desk: d.ctx.Desk, Player: d.status.Player.ID}
}

// edit goes on with an editor. Once the lists are locked, it first asks why a player's force changes.
func (d *detail) edit(then func(forces.Editor)) {
	c, editor := d.ctx, d.editor()
	if d.reason != nil {
		editor.Reason = *d.reason
	}
	if d.reason != nil || !playerforce.Locked(c.Event()) {
		then(editor)
		return
	}
	reason := widgets.NewEntry(c.T("forces.reason.optional"))
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forces.locked.title", "Player", d.status.Player.Label()), OK: c.T("forces.locked.change"), Width: 560,
		Body: widgets.Column(widgets.NewParagraph(c.T("forces.locked.hint")), widgets.Form(widgets.Field{Label: c.T("mainround.reason"), Control: reason})),
		Then: func() {
			d.reason = new(reason.Text)
			d.edit(then)
		},
	})
}

// addUnits keeps the search open, so that a whole force can be typed.
func (d *detail) addUnits() {
	c := d.ctx
	d.edit(func(editor forces.Editor) {
		d.library.with(func(known *forces.Catalogue) {
			units.Picker{
				Title: c.T("forces.add.title", "Player", d.status.Player.Label()), Hint: c.T("forces.add.hint"), OK: c.T("forms.add"), Cancel: c.T("ui.close"), Cards: known.Cards,
				Pick: func(key string) error {
					u, err := known.Unit(key)
					if err == nil {
						err = editor.Add(u)
					}
					return cmp.Or(err, ui.ErrStayOpen)
				},
				Status: func() string {
					v := playerforce.Judge(c.Event(), editor.Player, armoury.Table())
					if len(v.Units) == 0 {
						return ""
					}
					return c.T("forces.add.status", "Units", xslices.Map(v.Units, force.Unit.Name), "BV", v.BV())
				},
			}.Show(c)
		})
	})
}

func (d *detail) changeLine(l line) {
	switch {
	case l.open != nil:
		d.chooseUnit(l)
	case l.IsUncertain():
		d.askBV(l)
	default:
		d.edit(func(editor forces.Editor) {
			others := d.status.BV() - l.Adjusted
			units.EditPricedCrew(d.ctx, l.Entry, func(crew unit.Crew) string {
				price := l.WithCrew(crew).Adjusted
				return d.ctx.T("forces.crew.price", "BV", price, "Total", others+price)
			}, func(crew unit.Crew) error { return editor.SetCrew(l.index, crew) })
		})
	}
}

func (d *detail) chooseUnit(l line) {
	c, editor := d.ctx, d.editor()
	d.library.with(func(known *forces.Catalogue) {
		var dialog *ui.Dialog
		candidates, hint := known.Candidates(*l.open), "forces.choose.hint"
		if len(candidates) == 0 {
			hint = "forces.choose.hint-none"
		}
		dialog = units.Picker{
			Title: c.T("forces.choose.title", "Text", l.open.Text), Hint: c.T(hint), OK: c.T("forces.choose"), Cards: known.Cards, Suggested: candidates,
			Pick: func(key string) error {
				u, err := known.Unit(key)
				if err != nil {
					return err
				}
				return editor.Choose(*l.open, u)
			},
			Extra: []fyne.CanvasObject{widgets.NewButton(c.T("forces.choose.no-unit"), func() { dialog.Try(func() error { return editor.DropLine(l.index) }) })},
			Then:  d.enter,
		}.Show(c)
	})
}

func (d *detail) removeLine(l line) {
	if l.open != nil {
		d.ctx.Dialogs.Check(d.editor().DropLine(l.index))
		return
	}
	d.edit(func(editor forces.Editor) {
		d.ctx.Dialogs.Report(editor.Remove(l.index), d.ctx.T("forces.removed", "Name", l.Name()))
	})
}

func (d *detail) clear() {
	if d.status.List.IsEmpty() {
		d.ctx.Toasts.Warn(d.ctx.T("forces.no-list-yet"))
		return
	}
	d.edit(func(editor forces.Editor) {
		d.ctx.Dialogs.Report(editor.Clear(), d.ctx.T("forces.cleared", "Player", d.status.Player.Label()))
	})
}

func (d *detail) chooseAmmunition(l line) {
	d.edit(func(editor forces.Editor) {
		units.ChooseAmmunition(d.ctx, l.Entry, func(loaded unit.Unit) error { return editor.SetAmmunition(l.index, loaded) })
	})
}

func (d *detail) followAdvice() {
	if change, found := d.status.Advice(); found {
		d.edit(func(editor forces.Editor) {
			d.ctx.Dialogs.Report(editor.SetCrew(change.Unit.Number-1, change.Crew), d.ctx.T("forces.advice.done", "Name", change.Unit.Name(), "Skills", change.Crew.Skills()))
		})
	}
}

// linkNetworks asks for the network of each unit that has a C3 computer, and shows what that costs.
func (d *detail) linkNetworks() {
	c, members := d.ctx, slices.Clone(d.status.List.Members)
	linkable := xslices.Filter(d.status.Units, force.Unit.CanLink)
	total, faults := widgets.NewLabel("").Strong(), widgets.NewBanner("", widgets.Warn)
	update := func() {
		priced := force.Price(members, armoury.Table())
		total.SetText(c.Loc.Number(force.Total(priced)))
		faults.Set(ui.TranslateLines(c, force.NetworkFaults(priced)), widgets.Warn)
	}
	names := []string{c.T("forces.networks.unlinked")}
	for n := range max(len(linkable)/2, slices.MaxFunc(members, widgets.By(func(m force.Member) int { return m.Network })).Network) {
		names = append(names, c.T("force.network", "Network", force.NetworkName(n+1)))
	}
	var fields []widgets.Field
	for _, u := range linkable {
		choice := widgets.NewSelect(names, func(network int) {
			members[u.Number-1].Network = network
			update()
		})
		choice.SetIndex(u.Network)
		fields = append(fields, widgets.Field{Label: c.T("mainpaper.pool-unit", "Number", u.Number, "Name", u.Name()), Control: choice})
	}
	update()
	d.edit(func(editor forces.Editor) {
		c.Dialogs.Show(&ui.Dialog{
			Title: c.T("forces.networks"), OK: c.T("units.save"), Width: 600,
			Body: widgets.Column(widgets.NewHint(c.T("forces.networks.hint")), widgets.Form(append(fields, widgets.Field{Label: c.T("formpaper.log.total-bv"), Control: total})...), faults),
			OnOK: func() error {
				return editor.SetNetworks(xslices.Map(members, func(m force.Member) int { return m.Network }))
			},
		})
	})
}

// askBV takes a design's published BV. Left empty, it accepts the computed one.
func (d *detail) askBV(l line) {
	c, u := d.ctx, l.Unit.Unit
	field, hint := widgets.NewNumberEntry(1, unit.MaxBV), c.T("units.bv.hint-none")
	if u.BV.Computed > 0 {
		hint = c.T("forces.bv.hint", "BV", u.BV.Computed)
	}
	field.SetText(widgets.NumberOr(u.BV.Entered, ""))
	body := widgets.Column()
	for _, warning := range u.Warnings {
		body.Add(finding(c.Translate(warning), widgets.Warn))
	}
	body.Add(widgets.Form(widgets.Field{Label: c.T("units.bv.published"), Control: field, Hint: hint}))
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("units.bv.title", "Name", u.Name()), OK: c.T("units.save"), Width: 600, Body: body, Then: d.enter,
		OnOK: func() error {
			switch bv, err := field.OptionalValue(); {
			case err != nil:
				return err
			case bv == 0 && !u.BV.IsEntered():
				return field.WrapError(d.editor().AcceptBV(u))
			default:
				return field.WrapError(c.Desk.EnterBV(u, bv))
			}
		},
	})
}

// rule accepts a force that is not legal, or takes that back.
func (d *detail) rule() {
	c, editor := d.ctx, d.editor()
	if d.status.State() == forcerule.Accepted {
		c.Dialogs.Check(editor.Revoke())
		return
	}
	reason := widgets.NewEntry("")
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forces.accept.title", "Player", d.status.Player.Label()), OK: c.T("forces.accept.ok"), Width: 620,
		Body: widgets.Column(append(faults(c, d.status.Verdict), widgets.Form(widgets.Field{Label: c.T("mainround.reason"), Control: reason, Hint: c.T("forces.accept.hint")}))...),
		OnOK: func() error {
			editor.Reason = reason.Text
			return reason.WrapError(editor.Accept())
		},
	})
}
