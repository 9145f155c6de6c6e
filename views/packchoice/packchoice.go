// Package packchoice lets the organiser choose an event's rules: a built-in pack, or a pack file.
package packchoice

import (
	"path/filepath"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/exchange"
	"boutdesk/app/formats/packfile"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// List has the built-in packs, and below them the file that was opened last.
type List struct {
	ctx   *ui.Context
	table *widgets.Table[packfile.BuiltIn]
}

// New returns a list in which the championship is chosen.
func New(c *ui.Context) *List {
	type col = widgets.Col[packfile.BuiltIn]
	l := &List{ctx: c}
	l.table = widgets.NewTable(
		col{Width: 210, Icon: l.tick, Text: func(p packfile.BuiltIn) string { return c.Translate(p.Settings.PackName()) }},
		col{Grow: 1, Text: func(p packfile.BuiltIn) string { return c.Translate(p.Description) }, Tone: func(packfile.BuiltIn) widgets.Tone { return widgets.Muted }},
	)
	l.table.Lines = 2
	l.table.SetRows(packfile.BuiltIns())
	l.table.LeastRows = len(l.table.Rows()) + 1
	return l
}

func (l *List) tick(p packfile.BuiltIn) fyne.Resource {
	if chosen, _ := l.table.Selected(); chosen.Name == p.Name {
		return theme.RadioButtonCheckedIcon()
	}
	return theme.RadioButtonIcon()
}

// IsPackFile goes by the file's name.
func IsPackFile(path string) bool { return strings.EqualFold(filepath.Ext(path), packfile.Extension) }

// Settings are those of the chosen pack.
func (l *List) Settings() rules.Settings {
	pack, _ := l.table.Selected()
	return pack.Settings
}

// Load adds a file's pack, and chooses it.
func (l *List) Load(path string) error {
	s, err := exchange.LoadPack(path)
	if err != nil {
		return err
	}
	about := rules.Dotted(message.New("packs.from-file", "File", filepath.Base(path)), s.Own.Description.Message())
	l.table.SetRows(append(packfile.BuiltIns(), packfile.BuiltIn{Description: about, Settings: s}))
	l.table.HandleKey(fyne.KeyEnd)
	return nil
}

// Steer lets the arrows choose a pack while the focus is in a field.
func (l *List) Steer(key fyne.KeyName) bool {
	return (key == fyne.KeyUp || key == fyne.KeyDown) && l.table.HandleKey(key)
}

// Show opens a dialog with the list below its body.
func (l *List) Show(d *ui.Dialog) {
	c := l.ctx
	open := widgets.NewButton(widgets.Asking(c.T("packs.open")), func() {
		c.Files.PickFile(c.T("packs.open"), []string{packfile.Extension}, l.Load)
	}).WithIcon(theme.FolderOpenIcon())
	d.Body = widgets.Column(d.Body, widgets.NewLabel(c.T("setting.name.pack")).Strong(), l.table, widgets.NewHint(c.T("packs.hint")))
	d.Width, d.Extra = 900, []fyne.CanvasObject{open}
	d.OnDrop = func(paths []string) {
		if err := l.Load(paths[0]); err != nil {
			d.SetError(err)
		}
	}
	l.table.OnActivate = func(packfile.BuiltIn) { d.Submit() }
	c.Dialogs.Show(d)
}

// OfferToEvent asks whether a pack is to replace the open event's rules.
func (l *List) OfferToEvent() {
	c := l.ctx
	l.Show(&ui.Dialog{
		Title: c.T("packs.other"), OK: c.T("packs.use"), Body: widgets.NewParagraph(c.T("packs.other.text", "Pack", c.Event().Settings.PackName())),
		OnOK: func() error {
			next := l.Settings()
			if reflect.ValueOf(next.Texts).IsZero() {
				next.Texts = c.Event().Settings.Texts
			}
			return correction.ChangeSettings(c, next, nil)
		},
	})
}
