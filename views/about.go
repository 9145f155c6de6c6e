package views

import (
	"fyne.io/fyne/v2"

	"boutdesk/assets/licences"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (w *Window) showAbout() {
	c := w.ctx
	text := widgets.Column(
		widgets.NewHeading(c.T("about.version", "Version", fyne.CurrentApp().Metadata().Version)),
		widgets.NewParagraph(c.T("start.tagline")),
		widgets.NewHint(c.T("about.unofficial")),
		widgets.NewHint(c.T("about.data", "Path", w.options.Home.OrSystem().Data)))
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("menu.about"), Width: 580,
		Body:  widgets.SpacedBeside(widgets.WideGap, widgets.Column(logo(72)), widgets.Grow(text)),
		Extra: []fyne.CanvasObject{widgets.NewButton(c.T("about.licences"), func() { showLicences(c) })},
	})
}

// showLicences lists what the program contains, beside the selected component's licence.
func showLicences(c *ui.Context) {
	text := widgets.NewParagraph("")
	scroll := widgets.Scroll(widgets.Pad(widgets.WideGap, widgets.Gap, text))
	reader := widgets.NewArea(scroll)
	reader.OnKey = func(key fyne.KeyName) bool { return widgets.ScrollByKey(scroll, key, widgets.ControlHeight) }

	list := widgets.NewList(func(component licences.Component) string { return component.Name })
	list.OnSelect = func(component licences.Component) {
		text.SetText(component.Text)
		scroll.Refresh()
		scroll.ScrollToTop()
	}
	list.SetRows(licences.All())
	body := widgets.Column(
		widgets.NewHint(c.T("about.licences-hint")),
		widgets.Grow(widgets.Beside(widgets.Width(300, list), widgets.Grow(reader))))
	c.Dialogs.Show(&ui.Dialog{Title: c.T("about.licences"), Body: body, Width: 960, Height: 640})
	// Only now has the text a width to be wrapped to.
	list.Select(0)
}
