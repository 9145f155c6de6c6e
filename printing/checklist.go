package printing

import (
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// dayStep is one thing to do, on one screen. Its text is "checklist.step." and its id.
type dayStep struct{ screen, id string }

// dayPhase is a part of the day. Its title is "checklist.phase." and its id.
type dayPhase struct {
	id    string
	steps []dayStep
}

// theDay is the checklist, which the manual repeats word for word.
var theDay = []dayPhase{
	{"before", []dayStep{
		{"event", "settings"}, {"players", "import"}, {"units", "pools"}, {"mainround", "main-pool"},
		{"printcentre", "record-sheets"}, {"printcentre", "handouts"}, {"", "pack"},
	}},
	{"morning", []dayStep{
		{"history", "second-copy"}, {"players", "check-in"}, {"draw", "draw"}, {"folders", "tournament-sheets"}, {"folders", "hand-out"},
	}},
	{"bouts", []dayStep{{"clock", "projector"}, {"clock", "clock"}, {"rules", "questions"}}},
	{"results", []dayStep{{"bouts", "enter"}, {"scans", "scans"}, {"bouts", "disputes"}}},
	{"cut", []dayStep{{"standings", "sword-fights"}, {"standings", "close"}, {"mainround", "bracket"}}},
	{"knock-out", []dayStep{
		{"mainround", "signal"}, {"mainround", "logs"}, {"mainround", "line-ups"}, {"clock", "bouts"}, {"mainround", "verdicts"},
	}},
	{"evening", []dayStep{{"mainround", "certificates"}, {"mainround", "export"}}},
}

// packDay is the checklist under a pack, with only the steps that the event has.
func packDay(e *tournament.Event) (day []dayPhase) {
	phase := func(id string) { day = append(day, dayPhase{id: id}) }
	step := func(wanted bool, screen, id string) {
		if last := &day[len(day)-1]; wanted {
			last.steps = append(last.steps, dayStep{screen, id})
		}
	}
	s, swiss := e.Settings, e.Settings.Pairing == rules.Swiss
	phase("before")
	step(true, "event", "pack-settings")
	step(true, "players", "import")
	step(s.HasPools(), "units", "pools")
	step(s.HasForces(), "forces", "lists")
	step(needsMainPool.met(e), "mainround", "main-pool")
	step(s.HasPools(), "printcentre", "record-sheets")
	step(true, "printcentre", "pack-handouts")
	step(needsScenarios.met(e), "printcentre", "briefings")
	step(true, "", "pack")
	phase("morning")
	step(true, "history", "second-copy")
	step(true, "players", "check-in")
	step(true, "draw", "pack-draw")
	step(true, "printcentre", "pack-sheets")
	step(true, "clock", "projector")
	phase("each-bout")
	step(true, "printcentre", "slips")
	step(needsLineUps.met(e), "forces", "roster-logs")
	step(true, "clock", "pack-clock")
	step(true, "bouts", "enter-slips")
	step(swiss, "bouts", "pair-next")
	phase("last-bout")
	step(needsAwards.met(e), "", "awards")
	step(needsSwordFights.met(e), "standings", "sword-fights")
	step(s.HasKnockOut(), "standings", "close")
	step(!s.HasKnockOut(), "standings", "finish")
	if s.HasKnockOut() {
		phase("knock-out")
		step(needsMainPool.met(e), "mainround", "signal")
		step(needsMainPool.met(e), "mainround", "logs")
		step(needsMainPool.met(e), "mainround", "line-ups")
		step(true, "printcentre", "bout-sheets")
		step(true, "clock", "bouts")
		step(true, "mainround", "scores")
	}
	phase("evening")
	step(true, "printcentre", "pack-certificates")
	step(true, "", "export")
	return day
}

// mishaps are what can go wrong. Their texts are "checklist.mishap." and "checklist.remedy." and the id.
var mishaps = []string{"typo", "jam", "field", "sheet", "place", "late-correction", "leaver", "battery", "crash"}

// checklist is the day at the desk on one leaf, to tick off.
func checklist(j *Job) ([]page.Page, error) {
	head := j.head(j.T("document.checklist.title"))
	head.Owner = j.T("checklist.subtitle")
	day, troubles := theDay, mishaps
	if s := j.Event.Settings; !s.IsChampionship() {
		if day = packDay(j.Event); !s.HasKnockOut() {
			troubles = xslices.Filter(mishaps, func(id string) bool { return id != "late-correction" && id != "leaver" })
		}
	}
	return j.largestThatFits(head, 2, func(size float64) page.Flow {
		blocks := []page.Block{page.Paragraph{Text: j.T("checklist.intro"), Style: page.Style{Size: size}}}
		for _, phase := range day {
			blocks = append(blocks, page.Space(1), page.Together{banner(j.T("checklist.phase."+phase.id), size), page.Space(0.5), j.stepTable(phase, size)})
		}
		blocks = append(blocks, page.Space(1), page.Together{banner(j.T("checklist.mishaps"), size), page.Space(0.5), j.mishapTable(troubles, size)})
		return page.Flow{Size: j.Size, Blocks: blocks}
	}), nil
}

func (j *Job) stepTable(phase dayPhase, size float64) page.Table {
	table := page.Table{Size: size, RowHeight: page.BiroHeight + 1, Columns: []page.Column{{Width: 7}, {Width: 22, Bold: true}, {Wrap: true}}}
	tickBox := func(c *page.Canvas, cells []page.Rect) { c.TickBox(cells[0].Pad(1, 0), "", page.Style{}) }
	for _, step := range phase.steps {
		screen := ""
		if step.screen != "" {
			screen = j.T("screen." + step.screen)
		}
		table.Rows = append(table.Rows, page.Row{Cells: []string{"", screen, j.T("checklist.step." + step.id)}, Draw: tickBox})
	}
	return table
}

func (j *Job) mishapTable(ids []string, size float64) page.Table {
	table := page.Table{Size: size, RowHeight: page.BiroHeight + 1, Columns: []page.Column{{Width: 46, Bold: true, Wrap: true}, {Wrap: true}}}
	for _, id := range ids {
		table.Add(j.T("checklist.mishap."+id), j.T("checklist.remedy."+id))
	}
	return table
}
