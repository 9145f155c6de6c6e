package bouts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// letterKey is a letter that a sheet takes beside the digits.
type letterKey struct {
	ui.KeyHelp
	letter rune
}

func markLetters(c ui.Translator) []letterKey {
	return []letterKey{
		{ui.KeyHelp{Key: c.T("bouts.keys.blank"), Does: c.T("results.mark.blank")}, 'b'},
		{ui.KeyHelp{Key: c.T("bouts.keys.illegible"), Does: c.T("results.mark.illegible")}, 'i'},
		{ui.KeyHelp{Key: c.T("bouts.keys.forfeited"), Does: c.T("results.mark.forfeited")}, 'f'},
		{ui.KeyHelp{Key: c.T("bouts.keys.edge"), Does: c.T("bouts.edge-used")}, 'e'},
	}
}

func confirmLetter(c ui.Translator) letterKey {
	return letterKey{ui.KeyHelp{Key: c.T("bouts.keys.confirm"), Does: c.T("bouts.key.confirm")}, '='}
}

// legend shows the letters below a sheet. A click on one types it.
func (s *sheet) legend(keys []letterKey) *fyne.Container {
	flow := widgets.Flow()
	if playerforce.SlipsListUnits(s.ctx.Event()) {
		keys = append([]letterKey{unitsLetter(s.ctx)}, keys...)
	}
	for _, key := range keys {
		if settings := s.ctx.Event().Settings; key.letter == '=' && s.slip || key.letter == 'e' && settings.Edge == rules.NoEdge && !settings.IsChampionship() {
			continue
		}
		entry := &legendEntry{key: key.KeyHelp, onTapped: func() { s.TakeFocus(); s.letter(key.letter) }}
		entry.ExtendBaseWidget(entry)
		flow.Objects = append(flow.Objects, entry)
	}
	return flow
}

// buttons do for the mouse what Enter and Escape do.
func (s *sheet) buttons() *fyne.Container {
	c := s.ctx
	return widgets.Row(
		widgets.NewButton(c.T("bouts.save", "Key", c.T("key.enter")), func() { s.save(s.done) }).Primary(),
		widgets.NewButton(c.T("bouts.discard", "Key", c.T("key.escape")), func() { s.key(fyne.KeyEscape) }))
}

// legendEntry stays out of the Tab order, as it names its own key.
type legendEntry struct {
	widget.BaseWidget
	key      ui.KeyHelp
	onTapped func()
}

func (e *legendEntry) Tapped(*fyne.PointEvent) { e.onTapped() }
func (e *legendEntry) Cursor() desktop.Cursor  { return desktop.PointerCursor }

func (e *legendEntry) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(widgets.Pad(2, 0, widgets.SpacedRow(5, widgets.KeyCap(e.key.Key), widgets.NewLabel(e.key.Does).Toned(widgets.Muted).Sized(widgets.SmallText))))
}
