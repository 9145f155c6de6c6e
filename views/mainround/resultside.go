package mainround

import (
	"cmp"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// sideForm is one player's half of the result: their units, and their last pilot's hits.
type sideForm struct {
	ui.Translator
	object   fyne.CanvasObject
	corner   knockout.Corner
	units    []*unitLine
	hits     *widgets.Choice
	hitsRow  fyne.CanvasObject
	subtitle *widgets.Label
}

type unitLine struct {
	knockout.Unit
	down    *widgets.Check
	lost    *widgets.NumberEntry
	lostRow fyne.CanvasObject
}

// mostPoints is far above any unit's armour and structure. The unit's own total is checked by the rules.
const mostPoints = 9999

func newSideForm(t ui.Translator, corner knockout.Corner, newTick func(text string) *widgets.Check, changed func()) *sideForm {
	s := &sideForm{Translator: t, corner: corner, subtitle: widgets.NewHint("")}
	lines := widgets.SpacedColumn(2, widgets.NewLine(corner.Name).Strong().Sized(widgets.HeadingText), s.subtitle)
	for _, u := range corner.Force {
		line := &unitLine{Unit: u, down: newTick(t.T("mainround.result.unit", "Number", u.Number, "Name", u.Name, "BV", u.BV)), lost: widgets.NewNumberEntry(0, mostPoints)}
		line.lost.OnChanged = func(string) { changed() }
		total := widgets.NewLabel("").Toned(widgets.Muted)
		if u.Points > 0 {
			total.Text = t.T("mainround.result.of", "Points", u.Points)
		}
		line.lostRow = widgets.Row(line.lost, widgets.Width(52, total))
		s.units = append(s.units, line)
		lines.Add(widgets.AtLeast(0, widgets.ControlHeight+2, widgets.Row(widgets.Grow(line.down), line.lostRow)))
	}
	s.hits = widgets.NewChoice(widgets.Numbers(0, tables.FatalPilotHits), func(int) { changed() })
	s.hits.SetIndex(-1)
	s.hitsRow = widgets.SpacedColumn(4, widgets.Separator(), widgets.NewHint(t.T("mainround.result.hits")), widgets.Row(s.hits))
	lines.Add(s.hitsRow)
	s.object = widgets.Card("", lines)
	return s
}

func (s *sideForm) load(report knockout.Report) {
	for _, line := range s.units {
		fate := report.FateOf(s.corner.Side, line.Number)
		line.down.SetChecked(fate.ShotDown)
		if fate.PointsLost != nil {
			line.lost.SetValue(*fate.PointsLost)
		}
	}
	if hits := report.PilotHits[s.corner.Side.Index()]; hits != nil {
		s.hits.SetIndex(*hits)
	}
}

func (s *sideForm) update(points, hits bool) {
	for _, line := range s.units {
		widgets.SetVisible(points && !line.down.Checked, line.lostRow)
	}
	widgets.SetVisible(hits && s.corner.Force.HasPilots(), s.hitsRow)
	if s.subtitle.SetText(s.T("mainround.result.shot-down")); points {
		s.subtitle.SetText(s.T("mainround.result.points"))
	}
}

func (l *unitLine) points() (int, error) {
	lost, err := l.lost.Value()
	return lost, cmp.Or(err, l.lost.WrapError(l.CheckPointsLost(lost)))
}

func (l *unitLine) fate() knockout.Fate {
	fate := knockout.Fate{Number: l.Number, ShotDown: l.down.Checked}
	if lost, err := l.points(); err == nil && !fate.ShotDown {
		fate.PointsLost = &lost
	}
	return fate
}

func (s *sideForm) checkPoints() error {
	for _, line := range s.units {
		if _, err := line.points(); err != nil && line.lostRow.Visible() && line.lost.Text != "" {
			return err
		}
	}
	return nil
}

func (s *sideForm) pilotHits() *int {
	if s.hits.Index < 0 {
		return nil
	}
	return new(s.hits.Index)
}

// unanswered is the first of this side's controls for a question that is still empty, or nil.
func (s *sideForm) unanswered(need knockout.Need) fyne.Focusable {
	if need == knockout.NeedPilotHits && s.hitsRow.Visible() && s.hits.Index < 0 {
		return s.hits
	}
	for _, line := range s.units {
		if need == knockout.NeedPointsLost && line.lostRow.Visible() && line.lost.Text == "" {
			return line.lost
		}
	}
	return nil
}
