package referee

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// pilotCard shows one side's hits on a track like the record sheet's.
type pilotCard struct {
	tree    fyne.CanvasObject
	frame   *widgets.Box
	state   *widgets.Notice
	boxes   [tables.FatalPilotHits]*widgets.Box
	targets [tables.FatalPilotHits]*widgets.Label
}

func newPilotCard(name string, wins *widgets.Button) *pilotCard {
	c := &pilotCard{frame: widgets.NewBox(widgets.ColorSurface, ""), state: widgets.NewBadge("", widgets.Good)}
	track := widgets.SpacedRow(3)
	for i := range c.boxes {
		c.boxes[i], c.targets[i] = widgets.NewBox("", ""), widgets.NewLabel("").Aligned(fyne.TextAlignCenter).Strong()
		track.Add(widgets.Grow(widgets.AtLeast(0, 28, container.NewStack(c.boxes[i], c.targets[i]))))
	}
	c.tree = container.NewStack(c.frame, widgets.Pad(12, 8, widgets.SpacedColumn(6,
		widgets.NewLine(name).Strong().Sized(widgets.HeadingText), track, widgets.Row(c.state, widgets.Spacer(), wins))))
	return c
}

func (c *pilotCard) show(ctx ui.Translator, pilot swordfight.Pilot, rollsNext bool) {
	c.frame.SetFocused(rollsNext, theme.ColorNameSeparator)
	c.frame.Refresh()
	for i, box := range c.boxes {
		target, tone := strconv.Itoa(tables.ConsciousnessTarget(i+1))+"+", widgets.Muted
		if i+1 == tables.FatalPilotHits {
			target = ctx.T("tables.dead")
		}
		box.Fill, box.Border = "", theme.ColorNameInputBorder
		if i < pilot.Hits {
			box.Fill, box.Border, tone = theme.ColorNameError, "", widgets.Tone(theme.ColorNameForegroundOnError)
		}
		box.Refresh()
		c.targets[i].Set(target, tone)
	}
	switch {
	case pilot.Dead():
		c.state.Set(ctx.T("referee.state.dead", "Hits", pilot.Hits), widgets.Bad)
	case pilot.Unconscious:
		c.state.Set(ctx.T("referee.state.unconscious", "Count", pilot.Hits), widgets.Warn)
	case pilot.Hits > 0:
		c.state.Set(ctx.T("referee.state.conscious", "Count", pilot.Hits), widgets.Good)
	default:
		c.state.Set(ctx.T("referee.state.unhurt"), widgets.Good)
	}
}
