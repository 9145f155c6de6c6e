package printout

import (
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/folder"
	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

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
