package mainround

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/tables"
	"boutdesk/views/widgets"
)

// sideForm is one player's half of the result: their units, and their last pilot's hits.
type sideForm struct {
	form     *resultForm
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

func newSideForm(form *resultForm, corner knockout.Corner) *sideForm {
	s := &sideForm{form: form, corner: corner, subtitle: widgets.NewHint("")}
	for _, u := range corner.Force {
		line := &unitLine{Unit: u, down: form.tick(form.T("mainround.result.unit", "Number", u.Number, "Name", u.Name, "BV", u.BV)), lost: widgets.NewNumberEntry(0, mostPoints)}
		line.lost.OnChanged = func(string) { form.update() }
		total := widgets.NewLabel("").Toned(widgets.Muted)
		if u.Points > 0 {
			total.Text = form.T("mainround.result.of", "Points", u.Points)
		}
		line.lostRow = widgets.Row(line.lost, widgets.Width(52, total))
		s.units = append(s.units, line)
	}
	var hits []string
	for n := range tables.FatalPilotHits + 1 {
		hits = append(hits, strconv.Itoa(n))
	}
	s.hits = widgets.NewChoice(hits, func(int) { form.update() })
	s.hits.SetIndex(-1)
	s.hitsRow = widgets.SpacedColumn(4, widgets.Separator(), widgets.NewHint(form.T("mainround.result.hits")), widgets.Row(s.hits))
	return s
}

func (s *sideForm) content() fyne.CanvasObject {
	lines := widgets.SpacedColumn(2, widgets.NewLine(s.corner.Name).Strong().Sized(widgets.HeadingText), s.subtitle)
	for _, line := range s.units {
		lines.Add(widgets.AtLeast(0, widgets.ControlHeight+2, widgets.Row(widgets.Grow(line.down), line.lostRow)))
	}
	lines.Add(s.hitsRow)
	return widgets.Card("", lines)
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
	if s.subtitle.SetText(s.form.T("mainround.result.shot-down")); points {
		s.subtitle.SetText(s.form.T("mainround.result.points"))
	}
}

func (s *sideForm) fates() []knockout.Fate {
	var fates []knockout.Fate
	for _, line := range s.units {
		fate := knockout.Fate{Number: line.Number, ShotDown: line.down.Checked}
		if lost, err := line.points(); err == nil && !fate.ShotDown {
			fate.PointsLost = &lost
		}
		fates = append(fates, fate)
	}
	return fates
}

func (l *unitLine) points() (int, error) {
	lost, err := l.lost.Value()
	if err != nil {
		return 0, err
	}
	return lost, l.lost.WrapError(l.CheckPointsLost(lost))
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
