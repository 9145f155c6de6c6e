package event

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/views/widgets"
)

func (s *screen) details() fyne.CanvasObject {
	c := s.ctx
	s.name = s.text(func(d *tournament.Details) *string { return &d.Name })
	return widgets.Card(c.T("event.details"), widgets.Form(
		widgets.Field{Label: c.T("event.name"), Control: s.name},
		widgets.Field{Label: c.T("event.date"), Control: s.date()},
		widgets.Field{Label: c.T("event.place"), Control: s.text(func(d *tournament.Details) *string { return &d.Place })},
		widgets.Field{Label: c.T("event.paper"), Control: s.paper()},
		widgets.Field{Label: c.T("event.logo"), Control: s.logo()},
	))
}

func (s *screen) changeDetails(change func(*tournament.Details)) error {
	details := s.ctx.Event().Details
	change(&details)
	return s.ctx.Desk.ChangeDetails(details)
}

func (s *screen) text(in func(*tournament.Details) *string) *widgets.Entry {
	field := widgets.NewEntry("")
	s.bind(field, func(e *tournament.Event) string { return *in(&e.Details) }, func() error {
		return s.changeDetails(func(d *tournament.Details) { *in(d) = field.Text })
	})
	return field
}

func (s *screen) date() *widgets.Entry {
	example := s.ctx.Loc.Date(s.ctx.Desk.Now())
	field := widgets.NewEntry(s.ctx.T("event.date.example", "Date", example))
	s.bind(field, func(e *tournament.Event) string { return s.ctx.Loc.Date(e.Details.Date) }, func() error {
		day, ok := parseDate(field.Text)
		if !ok {
			return message.New("event.date.unreadable", "Date", example)
		}
		return s.changeDetails(func(d *tournament.Details) { d.Date = day })
	})
	return field
}

// parseDate reads a day as German and British users write it. An empty text gives the zero time.
func parseDate(text string) (time.Time, bool) {
	text = strings.ReplaceAll(strings.Join(strings.Fields(text), " "), ". ", ".")
	for _, layout := range []string{"", "2.1.2006", "2.1.06", "2006-1-2", "2/1/2006", "2/1/06", "2 Jan 2006", "2 January 2006"} {
		if day, err := time.Parse(layout, text); err == nil {
			if text == "" {
				day = time.Time{}
			}
			return day, true
		}
	}
	return time.Time{}, false
}

func (s *screen) paper() *widgets.Choice {
	papers := []tournament.Paper{tournament.A4, tournament.Letter}
	choice := widgets.NewChoice([]string{s.ctx.T("event.paper.a4"), s.ctx.T("event.paper.letter")}, func(i int) {
		s.settle(s.changeDetails(func(d *tournament.Details) { d.Paper = papers[i] }))
	})
	s.shows = append(s.shows, func(e *tournament.Event) { choice.SetIndex(slices.Index(papers, e.Details.Paper)) })
	return choice
}

func (s *screen) logo() fyne.CanvasObject {
	c := s.ctx
	choose := widgets.NewButton(widgets.Asking(c.T("event.logo.choose")), func() {
		c.Files.PickFile(c.T("event.logo.title"), []string{".png", ".jpg", ".jpeg", ".gif"}, c.Desk.SetLogo)
	}).WithIcon(theme.FileImageIcon())
	remove := widgets.NewButton(c.T("event.logo.remove"), func() {
		s.settle(s.changeDetails(func(d *tournament.Details) { d.Logo = "" }))
	})
	preview, shown := widgets.NewSwitch(nil), ""
	hint := widgets.NewHint(c.T("event.logo.hint"))
	preview.Show(hint)
	s.shows = append(s.shows, func(e *tournament.Event) {
		widgets.SetVisible(e.Details.Logo != "", remove)
		if e.Details.Logo == shown {
			return
		}
		shown = e.Details.Logo
		preview.Show(hint)
		if data, err := c.Desk.Attachment(shown); err == nil {
			picture := canvas.NewImageFromResource(fyne.NewStaticResource(shown, data))
			picture.FillMode = canvas.ImageFillContain
			preview.Show(widgets.Row(widgets.AtLeast(120, 56, picture)))
		}
	})
	return widgets.Column(widgets.Flow(choose, remove), preview.Object)
}
