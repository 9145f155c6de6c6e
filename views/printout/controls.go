package printout

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/folder"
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
	title := printing.Document{ID: id}.Title()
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

// OutdatedBanner lists the printed sheets that a change has outdated, with the
// button that prints them. It is hidden while there are none.
type OutdatedBanner struct {
	// Object is what goes into a layout.
	Object *widgets.Notice
	ctx    *ui.Context
}

// NewOutdatedBanner returns the banner. Call Refresh from the screen's Refresh.
func NewOutdatedBanner(c *ui.Context) *OutdatedBanner {
	b := &OutdatedBanner{ctx: c}
	keep := widgets.NewButton(c.T("printout.outdated.keep"), func() { c.Dialogs.Check(c.Desk.KeepOutdatedSheets()) })
	b.Object = widgets.NewBanner("", widgets.Warn, widgets.NewButton(c.T("printout.outdated.print"), b.Print).WithIcon(theme.DocumentPrintIcon()), keep)
	return b
}

// Refresh shows the event as it is now.
func (b *OutdatedBanner) Refresh() {
	text := ""
	if sheets := folder.OutdatedSheets(b.ctx.Event()); len(sheets) > 0 {
		text = b.ctx.T("printout.outdated", "Sheets", folder.DescribeSheets(sheets))
	}
	b.Object.Set(text, widgets.Warn)
}

// Print prints the outdated sheets.
func (b *OutdatedBanner) Print() { AtOnce(b.ctx, "outdated-sheets", printing.Selection{}) }
