package event

import (
	"cmp"

	"boutdesk/app/extras"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/timetable"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// editTimetable opens the event's days and its timetable. Each change is saved at once.
func editTimetable(c *ui.Context) {
	list := &forms.List[timetable.Slot]{
		Empty: c.T("timetable.none"), Items: func() []timetable.Slot { return c.Event().Timetable },
		Store: func(slots []timetable.Slot) error { return extras.SetTimetable(c.Desk, slots) },
		Form:  func(_ int, slot timetable.Slot, put func(timetable.Slot) error) { askSlot(c, slot, put) },
	}
	body := list.Build(c, []forms.Column[timetable.Slot]{
		forms.Col(c.T("timetable.column.day"), 2, func(_ int, s timetable.Slot) string { return c.Translate(c.Event().Details.DayName(s.Day)) }),
		forms.Col(c.T("timetable.column.time"), 2, func(_ int, s timetable.Slot) string { return s.Span(c.Event().Settings) }),
		forms.Col(c.T("timetable.column.what"), 4, func(_ int, s timetable.Slot) string { return c.Translate(s.What(c.Event().Settings)) }),
		forms.Col("", 3, func(i int, s timetable.Slot) string { return slotNote(c, i, s) }),
	}, widgets.NewButton(widgets.Asking(c.T("timetable.suggest")), func() { askSuggestion(c, list.Refresh) }))
	list.Table.LeastRows = 10
	list.Refresh()

	lastDay := widgets.NewEntry(c.T("timetable.last-day.none")).WithText(c.Loc.Date(c.Event().Details.LastDay))
	saveLastDay := func() error {
		details := c.Event().Details
		day, readable := parseDate(lastDay.Text)
		if details.LastDay = day; !readable {
			return lastDay.WrapError(message.New("event.date.unreadable", "Date", c.Loc.Date(c.Desk.Now())))
		}
		defer list.Refresh()
		return lastDay.WrapError(c.Desk.ChangeDetails(details))
	}
	lastDay.OnLeave = func() { lastDay.SetError(c.ErrorText(saveLastDay())) }
	lastDay.OnEnter = func() { c.Focus.Set(list.Table) }
	dialog := c.Dialogs.Show(&ui.Dialog{
		Title: c.T("timetable.title"), Width: 820, Focus: list.Table,
		Body: widgets.Column(widgets.NewHint(c.T("timetable.hint")), widgets.Grow(body), widgets.Form(widgets.Field{Label: c.T("timetable.last-day"), Control: lastDay})),
	})
	dialog.OKButton.OnTapped = func() { dialog.Try(saveLastDay) }
}

func slotNote(c *ui.Context, index int, slot timetable.Slot) string {
	switch e := c.Event(); {
	case slot.Bout > e.Settings.Bouts:
		return c.T("packs.not-played")
	case index < len(e.Timetable) && e.Timetable.Overlaps(index, e.Settings):
		return c.T("timetable.overlaps")
	}
	return ""
}

func askSlot(c *ui.Context, slot timetable.Slot, put func(timetable.Slot) error) {
	e := c.Event()
	if n := len(e.Timetable); slot.Day == 0 && n > 0 {
		slot.Day, slot.Start = e.Timetable[n-1].Day, e.Timetable[n-1].End(e.Settings)
	}
	start, day := widgets.NewEntry("9:30").WithText(slot.Start.String()), forms.NewNumber(max(1, slot.Day), 1, timetable.MaxDays)
	title, minutes := forms.NewText(c.Texts, slot.Title, 1), forms.NewNumber(slot.Minutes, 0, rules.MaxMinutes)
	kinds := []string{c.T("timetable.something-else")}
	for bout := 1; bout <= max(e.Settings.Bouts, slot.Bout); bout++ {
		kinds = append(kinds, c.T("hall.period.bout", "Bout", bout))
	}
	kind := widgets.NewSelect(kinds, func(i int) { widgets.SetEnabled(i == 0, title, minutes) })
	kind.SetIndex(slot.Bout)
	kind.OnChanged(slot.Bout)
	forms.Ask(c, c.T("timetable.title"), func() (err error) {
		slot = timetable.Slot{Bout: kind.Index}
		slot.Start, err = timetable.ParseTime(start.Text)
		if err = cmp.Or(start.WrapError(err), day.Read(&slot.Day)); err != nil || slot.Bout > 0 {
			return err
		}
		return cmp.Or(title.Require(&slot.Title, rules.MaxName), minutes.Read(&slot.Minutes))
	}, func() error { return put(slot) },
		widgets.Field{Label: c.T("timetable.column.time"), Control: start},
		widgets.Field{Label: c.T("timetable.column.day"), Control: day.NumberEntry},
		widgets.Field{Label: c.T("timetable.column.what"), Control: kind},
		widgets.Field{Label: c.T("event.name"), Control: title.Object},
		widgets.Field{Label: c.T("packs.minutes"), Control: minutes.NumberEntry, Hint: c.T("timetable.minutes.hint")})
}

func askSuggestion(c *ui.Context, then func()) {
	start := widgets.NewEntry("").WithText("10:00")
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("timetable.suggest"), OK: c.T("timetable.suggest"), Width: 560, Then: then,
		Body: widgets.Form(widgets.Field{Label: c.T("timetable.first-bout"), Control: start, Hint: c.T("timetable.suggest.hint")}),
		OnOK: func() error {
			at, err := timetable.ParseTime(start.Text)
			if err != nil {
				return start.WrapError(err)
			}
			return extras.SetTimetable(c.Desk, timetable.Suggest(c.Event().Settings, c.Event().Details.Days(), at, locale.Text))
		},
	})
}
