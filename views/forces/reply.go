package forces

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/playerforce"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// showReply shows a message to the player, and copies it. The language in which they were answered is kept.
func (d *detail) showReply() {
	c, e, status, languages := d.ctx, d.ctx.Event(), d.status, locale.Languages()
	former := cmp.Or(locale.Language(e.Forces.Of(status.Player.ID).Language), c.Loc.Language())
	text := widgets.NewParagraph("")
	write := func(index int) {
		text.SetText(ui.TranslateLines(ui.Texts{Loc: locale.For(languages[index])}, playerforce.Reply(e, status)))
	}
	language := widgets.NewChoice(xslices.Map(languages, func(l locale.Language) string { return c.T("language." + string(l)) }), write)
	language.SetIndex(max(slices.Index(languages, former), 0))
	write(language.Index)
	address := widgets.NewLine(status.Player.Email).Toned(widgets.Muted).Aligned(fyne.TextAlignTrailing)
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forces.reply.title", "Player", status.Player.Name()), OK: c.T("forces.reply.copy"), Width: 760,
		Body: widgets.Column(widgets.Row(language, widgets.Grow(address)), widgets.Card("", text)),
		OnOK: func() error {
			fyne.CurrentApp().Clipboard().SetContent(text.Text)
			if chosen := languages[language.Index]; chosen != former {
				return d.editor().SetLanguage(chosen)
			}
			return nil
		},
		Then: func() { c.Toasts.Success(c.T("forces.reply.copied")) },
	})
}
