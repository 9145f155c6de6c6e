package event

import (
	"cmp"

	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// editTexts asks for the organiser's own words on the handout and the certificates, and in place of our readings.
func editTexts(c *ui.Context) {
	texts := c.Event().Settings.Texts
	handout, certificate := forms.NewText(c.Texts, texts.Handout, 4), forms.NewText(c.Texts, texts.Certificate, 1)
	isOwn := func(r rulebook.Reading) bool { return !texts.Reading(r.ID).IsZero() }
	readings := widgets.NewTable(
		widgets.Col[rulebook.Reading]{Width: 150, Text: func(r rulebook.Reading) string { return c.Translate(r.Topic) }},
		widgets.Col[rulebook.Reading]{Grow: 1, Text: func(r rulebook.Reading) string {
			if isOwn(r) {
				return c.T("texts.own", "Text", texts.Reading(r.ID))
			}
			return c.Translate(r.Ours)
		}})
	readings.Lines, readings.LeastRows = 3, 3
	readings.Style = func(r rulebook.Reading) widgets.RowStyle { return widgets.RowStyle{Bold: isOwn(r)} }
	readings.SetRows(rulebook.Readings(c.Event().Settings))
	reword := func(r rulebook.Reading, text message.Text) {
		texts = texts.WithReading(r.ID, text)
		readings.Refresh()
	}
	readings.OnDelete = func(r rulebook.Reading) { reword(r, message.Text{}) }
	readings.OnActivate = func(r rulebook.Reading) {
		text := texts.Reading(r.ID)
		field := forms.NewText(c.Texts, text, 5)
		forms.Ask(c, c.Translate(r.Topic), func() error { return field.Read(&text, rules.MaxReading) }, func() error { reword(r, text); return nil },
			widgets.Field{Label: c.T("texts.ours"), Control: widgets.NewParagraph(c.Translate(r.Ours))},
			widgets.Field{Label: c.T("texts.yours"), Control: field.Object, Hint: c.T("texts.yours.hint")})
	}
	forms.Ask(c, c.Translate(rules.SettingTexts), func() error {
		return cmp.Or(handout.Read(&texts.Handout, rules.MaxProse), certificate.Read(&texts.Certificate, rules.MaxCertificate))
	}, func() error {
		next := c.Event().Settings
		next.Texts = texts
		return c.Desk.ChangeSettings(next)
	},
		widgets.Field{Label: c.T("texts.handout"), Control: handout.Object},
		widgets.Field{Label: c.T("texts.certificate"), Control: certificate.Object},
		widgets.Field{Label: c.T("texts.readings"), Control: readings, Hint: c.T("texts.readings.hint")})
}
