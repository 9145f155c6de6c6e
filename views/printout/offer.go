package printout

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Offer is a screen's main document. Its button and Ctrl+P print it, and Ctrl+S saves it as a PDF.
type Offer struct {
	Button *widgets.Button

	ctx      *ui.Context
	document Choice
}

// Choice names a document, and what of it is wanted at this moment.
type Choice func() (id string, s printing.Selection)

// Whole chooses all of a document.
func Whole(id string) Choice {
	return func() (string, printing.Selection) { return id, printing.Selection{} }
}

// NewOffer returns an offer whose button has this text.
func NewOffer(c *ui.Context, text string, document Choice) *Offer {
	o := &Offer{ctx: c, document: document}
	o.Button = widgets.NewButton(text, func() { o.run(Ask) }).WithIcon(theme.DocumentPrintIcon())
	return o
}

// Shortcuts are for the screen's own. Both wait for whatever the button waits for.
func (o *Offer) Shortcuts() []ui.Shortcut {
	id, _ := o.document()
	var title any
	for _, document := range printing.Catalogue() {
		if document.ID == id {
			title = document.Title()
		}
	}
	return []ui.Shortcut{
		{Key: fyne.KeyP, Modifier: ui.Ctrl, Label: o.ctx.T("printout.key.print", "Document", title), Run: func() { o.run(Ask) }},
		{Key: fyne.KeyS, Modifier: ui.Ctrl, Label: o.ctx.T("printout.key.save", "Document", title), Run: func() { o.run(SaveAndOpen) }},
	}
}

func (o *Offer) run(output func(*ui.Context, string, printing.Selection)) {
	if reason := o.Button.Waiting(); reason != "" {
		o.ctx.Toasts.Warn(reason)
		return
	}
	id, selection := o.document()
	output(o.ctx, id, selection)
}
