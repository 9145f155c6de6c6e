package recordsheet

import (
	"fmt"
	"strconv"

	"boutdesk/model/design"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

var (
	noteStyle    = page.Style{Size: noteSize}
	captionStyle = page.Style{Size: noteSize, Align: page.Centre}
	figureStyle  = page.Style{Size: 14, Floor: 8, Bold: true, Align: page.Centre}
)

func (d drawer) drawUnitAndCrew(c *page.Canvas, r page.Rect, drawHits body) {
	d.drawCrew(c, r.CutRight(50), drawHits)
	r.CutRight(gap)
	d.drawUnit(c, r)
}

// stat is a large figure under its caption.
type stat struct{ caption, value string }

func (d drawer) drawUnit(c *page.Canvas, r page.Rect) {
	kind := d.loc.Say(d.Type)
	if d.Omni {
		kind = page.Dotted(kind, d.loc.T("recordsheet.omni"))
	}
	if d.Industrial {
		kind = page.Dotted(kind, d.loc.T("recordsheet.industrial"))
	}
	if d.IsSupport() {
		kind = page.Dotted(kind, d.loc.T("recordsheet.support"))
	}
	if d.Superheavy {
		kind = page.Dotted(kind, d.loc.T("recordsheet.superheavy"))
	}
	r = c.NotedPanel(r, d.loc.T("recordsheet.unit"), kind)
	drawStats(c, r.CutTop(statsHeight), d.stats())
	c.Text(r.CutBottom(3.4), d.battleValue(), page.Style{Size: 8, Bold: true})
	c.Text(r, d.details(), page.Style{Size: 7, Wrap: true})
}

func drawStats(c *page.Canvas, row page.Rect, stats []stat) {
	for i, box := range row.Columns(len(stats), 0.8) {
		c.Fill(box, page.Tint)
		c.Text(box.CutTop(3), stats[i].caption, captionStyle)
		c.Text(box.Pad(0.3, 0), stats[i].value, figureStyle)
	}
}

// stats are the movement and the weight.
func (d drawer) stats() []stat {
	t, m, gait := d.loc.T, d.Movement, d.kind.Gait
	stats := []stat{{d.loc.Say(gait.Walk), boosted(m.Walk, m.BoostedWalk)}}
	if gait.Run.Key != "" {
		stats = append(stats, stat{d.loc.Say(gait.Run), boosted(m.Run, m.BoostedRun)})
	}
	if m.Underwater > 0 {
		stats = append(stats, stat{t("recordsheet.underwater"), strconv.Itoa(m.Underwater)})
	}
	if d.Has(unit.Flies) {
		stats = append(stats, stat{d.loc.Say(unit.Flies), strconv.Itoa(m.Jump)})
	} else if m.Jump > 0 || gait.ShowsJump && m.Underwater == 0 {
		stats = append(stats, stat{t("recordsheet.jump"), strconv.Itoa(m.Jump)})
	}
	return append(stats, stat{t("recordsheet.tons"), d.fraction(d.Weight())})
}

// role is empty for a unit whose file gives it none.
func (d drawer) role() string {
	if d.Role == "None" || d.Role == "Undetermined" {
		return ""
	}
	return d.Role
}

func boosted(plain, boost int) string {
	if boost == 0 {
		return strconv.Itoa(plain)
	}
	return fmt.Sprintf("%d [%d]", plain, boost)
}

func (d drawer) details() string {
	year, engine := "", d.term(d.Build.Engine)
	if d.Year > 0 {
		year = strconv.Itoa(d.Year)
	}
	if d.Build.EngineRating > 0 {
		engine = strconv.Itoa(d.Build.EngineRating) + " " + engine
	}
	if d.Descriptor().TracksHeat { // German has different words for a 'Mech's engine and a vehicle's
		engine = d.loc.T("recordsheet.mech-engine", "Kind", engine)
	} else {
		engine = d.loc.T("recordsheet.engine", "Kind", engine)
	}
	return page.Dotted(d.loc.Say(d.Tech), d.loc.Say(d.Rules), year) + "\n" + page.Dotted(engine, d.role())
}

func (d drawer) battleValue() string {
	if !d.BV.Known() {
		return d.loc.T("recordsheet.bv-unknown")
	}
	base := d.BV.Value()
	text := d.loc.T("recordsheet.bv-plain", "Value", base)
	if adjusted := d.entry().BV(); adjusted != base {
		text = d.loc.T("recordsheet.bv-adjusted", "Value", adjusted, "Base", base)
	}
	if d.BV.IsEntered() {
		text = page.Dotted(text, d.loc.T("recordsheet.bv-entered"))
	} else if design.IsUncertain(d.Unit) {
		text = page.Dotted(text, d.loc.T("recordsheet.bv-uncertain"))
	}
	return text
}

func (d drawer) drawCrew(c *page.Canvas, r page.Rect, drawHits body) {
	r = c.Panel(r, d.loc.Say(d.kind.Crew.Title))
	d.drawSkills(c, r.CutTop(statsHeight))
	r.CutTop(1.2)
	drawHits(c, r)
}

// drawSkills has boxes for the crew's name and for the skills that the unit uses.
func (d drawer) drawSkills(c *page.Canvas, row page.Rect) {
	skills := []stat{{d.loc.Say(d.kind.Crew.Skill), strconv.Itoa(d.crew.Piloting)}, {d.loc.T("recordsheet.gunnery"), strconv.Itoa(d.crew.Gunnery)}}
	if !d.UsesSecondSkill() {
		skills = skills[1:]
	}
	for _, skill := range skills {
		box := row.CutRight(max(10.4, captionStyle.Width(skill.caption)+0.8))
		c.Rect(box, page.Pen{Width: page.Thin})
		if c.Text(box.CutTop(3), skill.caption, captionStyle); !d.crew.BlankSkills {
			c.Text(box, skill.value, figureStyle)
		}
	}
	c.Rect(row, page.Pen{Width: page.Thin})
	c.Text(row.CutTop(3).Pad(0.7, 0), d.loc.T("recordsheet.name"), noteStyle)
	c.Text(row.Pad(0.7, 0), d.crew.Name, page.Style{Size: 9, Floor: page.FloorSize, Bold: true})
}

func (d drawer) drawPointsLost(c *page.Canvas, r page.Rect, caption string, align page.Align) {
	c.Text(r.CutRight(16), d.loc.T("recordsheet.of-total", "Total", d.Points()), page.Style{Size: 11, Bold: true, Align: page.Centre})
	c.BiroBox(r.CutRight(15), "")
	r.CutRight(1)
	c.Text(r, caption, page.Style{Size: 8, Bold: true, Align: align})
}

// drawOutcome holds what the desk asks after the bout, with any conditions under which the unit is shot down.
func (d drawer) drawOutcome(c *page.Canvas, r page.Rect, conditions []tables.Loss) {
	r = c.Panel(r, d.loc.T("recordsheet.outcome"))
	d.drawPointsLost(c, r.CutBottom(page.BiroHeight), d.loc.T("recordsheet.points-lost"), page.Left)
	c.Rule(page.Box(r.X, r.Y, r.W, r.H-1), page.Pen{Width: page.Hairline})
	r.CutBottom(1.6)
	label := page.Style{Size: 9, Bold: true}
	if len(conditions) == 0 {
		c.TickBox(r, d.loc.T("recordsheet.shot-down"), label)
		return
	}
	c.TickBox(r.CutTop(5), d.loc.T("recordsheet.shot-down-by"), label)
	rows := r.Rows((len(conditions)+1)/2, 0)
	for i, condition := range conditions {
		box := rows[i/2]
		if aloneInRow := i == len(conditions)-1 && i%2 == 0; !aloneInRow {
			box = box.Columns(2, 0)[i%2]
		}
		c.TickBox(box.Pad(0, 0.1), d.loc.Say(condition), page.Style{Size: 7.5})
	}
}

// turnBoxes frames a numbered box for each of the game turns from first to last.
func turnBoxes(c *page.Canvas, r page.Rect, first, last int) {
	c.NumberedBoxes(r, first, last)
	c.Rect(r, page.Pen{Width: page.Medium})
}
