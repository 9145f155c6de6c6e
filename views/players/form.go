package players

import (
	"errors"
	"unicode/utf8"

	"boutdesk/app/exchange"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// form has a field for each detail of a person, and points out odd letters and namesakes as they are typed.
type form struct {
	ctx     *ui.Context
	entries map[roster.Field]*widgets.Entry
	fields  []widgets.Field
	hint    *widgets.Notice
	// self is the player who is being edited, or zero.
	self roster.ID
}

func newForm(ctx *ui.Context, p roster.Player) *form {
	f := &form{ctx: ctx, entries: map[roster.Field]*widgets.Entry{}, hint: widgets.NewBanner("", widgets.Warn), self: p.ID}
	for _, field := range roster.Fields() {
		entry := widgets.NewEntry("").WithText(p.Get(field))
		entry.OnChanged = func(string) { f.showHint() }
		f.entries[field] = entry
		f.fields = append(f.fields, widgets.Field{Label: ctx.Translate(field), Control: entry})
	}
	f.showHint()
	return f
}

func (f *form) typed() roster.Person {
	var p roster.Person
	for field, entry := range f.entries {
		p = p.With(field, entry.Text)
	}
	return p.Clean()
}

func (f *form) showHint() {
	person := f.typed()
	hint := exchange.LetterHint(person)
	if other, found := (roster.Player{ID: f.self, Person: person}).Namesake(f.ctx.Event().Players); found && hint.IsZero() {
		hint = message.New("players.namesake", "Name", describe(other))
	}
	f.hint.Set(f.ctx.Translate(hint), widgets.Warn)
}

// person is what was typed, or an error beside the field at fault.
func (f *form) person() (roster.Person, error) {
	p := f.typed()
	culprit, tooLong := xslices.Find(roster.Fields(), func(field roster.Field) bool { return utf8.RuneCountInString(p.Get(field)) > roster.MaxFieldLength })
	if !tooLong {
		culprit = roster.FirstName
	}
	return p, f.entries[culprit].WrapError(p.Validate())
}

func (f *form) show(title, action string, last widgets.Field, save func(roster.Person) error) {
	f.ctx.Dialogs.Show(&ui.Dialog{
		Title: title, OK: action, Width: 520,
		Body: widgets.Column(widgets.Form(append(f.fields, last)...), f.hint),
		OnOK: func() error {
			person, err := f.person()
			if err != nil {
				return err
			}
			return save(person)
		},
	})
}

func (s *screen) addPlayer(known roster.Person, isHere bool) {
	here := widgets.NewCheck(s.ctx.T("players.is_here"), nil)
	here.SetChecked(isHere)
	form := newForm(s.ctx, roster.Player{Person: known})
	form.show(s.ctx.T("players.add_title"), s.ctx.T("players.add_ok"), widgets.Field{Control: here}, func(person roster.Person) error {
		id, err := s.ctx.Desk.AddPlayer(person, here.Checked)
		if err == nil {
			s.ctx.Toasts.Success(s.ctx.T("players.added", "Name", person.Name()))
			s.Open(ui.Target{Player: id})
			s.ctx.Focus.Reset()
		}
		return err
	})
}

func (s *screen) editPlayer(p roster.Player) {
	table := widgets.NewNumberEntry(1, tournament.MaxTable)
	table.SetText(widgets.NumberOr(p.FixedTable, ""))
	field := widgets.Field{Label: s.ctx.T("players.fixed_table"), Control: table, Hint: s.ctx.T("players.fixed_table_hint")}
	newForm(s.ctx, p).show(s.ctx.T("players.edit_title"), s.ctx.T("players.edit_ok"), field, func(person roster.Person) error {
		number, err := table.OptionalValue()
		if err != nil {
			return err
		}
		before := s.ctx.Event()
		err = s.ctx.Desk.EditPlayer(p.ID, person, number)
		if errors.Is(err, tournament.ErrTableTaken) {
			return table.WrapError(err)
		}
		s.warnOfOutdatedSheets(before)
		return err
	})
}

func (s *screen) warnOfOutdatedSheets(before *tournament.Event) {
	if outdated := folder.OutdatedBy(before, s.ctx.Event()); len(outdated) > 0 {
		s.ctx.Toasts.Warn(s.ctx.T("players.outdated", "Count", len(outdated)))
	}
}
