package views

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// showHelp explains the screen, and lists its keys beside those that work everywhere.
func (w *Window) showHelp() {
	c := w.ctx
	if c.Nav.Screen() == nil {
		return
	}
	help, title := c.Nav.Screen().Help(), programName
	for _, s := range w.shell.Shortcuts() {
		help.Keys = append(help.Keys, ui.KeyHelp{Key: c.KeyText(s.Key, s.Modifier), Does: s.Label})
	}
	body := widgets.Column()
	for paragraph := range strings.SplitSeq(help.Text, "\n") {
		if paragraph != "" {
			body.Add(widgets.NewParagraph(paragraph))
		}
	}
	keys := widgets.SpacedBeside(2*widgets.WideGap, widgets.Share(5, keyList(c.T("help.this-screen"), help.Keys)))
	if w.desk != nil {
		title = c.Title(w.current)
		keys.Add(widgets.Share(4, keyList(c.T("help.everywhere"), globalKeys(c))))
	}
	body.Add(widgets.Pad(0, widgets.Gap, keys))
	c.Dialogs.Show(&ui.Dialog{Title: c.T("help.title", "Screen", title), Body: body, Width: 900})
}

func globalKeys(c *ui.Context) []ui.KeyHelp {
	withCtrl := func(key fyne.KeyName) string { return c.KeyText(key, ui.Ctrl) }
	return []ui.KeyHelp{
		{Key: withCtrl("1 … 0, R, L"), Does: c.T("help.screens")},
		{Key: withCtrl(fyne.KeyG), Does: c.T("help.next-step")},
		{Key: withCtrl("Z, Y"), Does: c.T("help.undo")},
		{Key: c.T("help.code-key"), Does: c.T("help.code")},
		{Key: string(fyne.KeyTab), Does: c.T("help.tab")},
		{Key: c.KeyText(fyne.KeyTab, fyne.KeyModifierControl), Does: c.T("menu.next-tab")},
		{Key: c.T("key.left-right"), Does: c.T("help.sort")},
		{Key: c.T("key.alt"), Does: c.T("help.menu")},
	}
}

func keyList(title string, keys []ui.KeyHelp) fyne.CanvasObject {
	caps := make([]fyne.CanvasObject, len(keys))
	var widest float32
	for i, key := range keys {
		caps[i] = widgets.KeyCap(key.Key)
		widest = max(widest, caps[i].MinSize().Width)
	}
	list := widgets.SpacedColumn(5, widgets.NewHeading(title))
	for i, key := range keys {
		list.Add(widgets.Beside(widgets.Width(widest, widgets.Column(widgets.Row(caps[i]))), widgets.Grow(widgets.NewParagraph(key.Does))))
	}
	return list
}
