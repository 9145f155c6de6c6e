package printing

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"boutdesk/assets/armoury"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// resultSlip is the form on which one table reports one bout. A blank slip has no pairing.
type resultSlip struct {
	code     sheetcode.Code
	scenario string
	// holders are the players of the two columns, and players what is printed of them.
	holders [2]roster.Player
	players [2]slipPlayer
	// enemies names the units in each player's column: those of the other player, each with a box for destroyed and one for crippled.
	enemies [2][]string
}

// longestScenarioLine counts the letters that fit under the head of a slip.
const longestScenarioLine = 170

func (s resultSlip) isBlank() bool { return s.code == sheetcode.Code{} }

// resultSlips has a slip for each table at which a chosen bout is played.
func resultSlips(j *Job) ([]page.Page, error) {
	if j.Blank {
		return j.slipPages(nil), nil
	}
	if err := j.checkPaired(); err != nil {
		return nil, err
	}
	bouts := j.listedBouts()
	if j.Event.Settings.Pairing == rules.Swiss && len(j.Bouts)+len(j.Sheets) == 0 {
		bouts = bouts[len(bouts)-1:]
	}
	var slips []resultSlip
	for _, bout := range bouts {
		for _, p := range j.Event.Bout(bout) {
			code := sheetcode.Code{Event: j.Event.Details.Code, Round: sheetcode.Slips, Folder: p.Table, Sheet: bout}
			if j.Event.IsPlayed(p) && (len(j.Sheets) == 0 || slices.Contains(j.Sheets, code)) {
				slips = append(slips, j.resultSlip(p, code))
			}
		}
	}
	if len(slips) == 0 {
		return nil, message.New("printing.nothing")
	}
	return j.slipPages(slips), nil
}

func (j *Job) resultSlip(p tournament.Pairing, code sheetcode.Code) resultSlip {
	s, table := j.Event.Settings, j.Event.Table(p.Table)
	scenario := s.Own.Scenario(p.Bout)
	slip := resultSlip{code: code, scenario: page.Dotted(j.scenarioLine(scenario, s.BoutMinutes(p.Bout)), table.Name, table.Map)}
	if utf8.RuneCountInString(slip.scenario) > longestScenarioLine {
		scenario.Map = message.Text{} // the briefing and the table's card have the maps
		slip.scenario = j.scenarioLine(scenario, s.BoutMinutes(p.Bout))
	}
	for i, id := range []roster.ID{p.A, p.B} {
		slip.holders[i], _ = j.Event.Player(id)
		slip.players[i].name, slip.enemies[1-i] = j.Event.Label(id), playerforce.SlipUnits(j.Event, id, armoury.Table())
		if j.Event.Pool(p.Bout).Split {
			slip.players[i].caption = j.T("foldersheet.side", "Side", tournament.Side(i))
		}
	}
	if count := len(slip.enemies[0]) + len(slip.enemies[1]); count > 0 && j.slipSpec(slip).Units == [2]int{} {
		j.note(message.New("forcepaper.slip-too-long", "Table", p.Table))
	}
	return slip
}

// scenarioLine gives a scenario's name, map and turn limit, and the bout's length.
func (j *Job) scenarioLine(scenario rules.Scenario, minutes int) string {
	return page.Dotted(j.Say(scenario), j.T("foldersheet.minutes", "Count", minutes))
}

// slipSpec leaves out units that are more than a page can hold.
func (j *Job) slipSpec(slip resultSlip) form.Spec {
	pack := j.Event.Settings.Pack()
	spec := form.Spec{
		Code: slip.code, Kind: form.Slip, Paper: form.PaperOf(j.Size), Scales: form.ScalesOf(pack),
		FirstBout: slip.code.Sheet, Holders: form.Holders(pack, slip.holders[:]...),
	}
	full := spec
	full.Units, full.UnitNames = [2]int{len(slip.enemies[0]), len(slip.enemies[1])}, form.FingerprintOf(slices.Concat(slip.enemies[:]...)...)
	if full.Fits() {
		return full
	}
	return spec
}

// placedSlip is a slip at its place on a page.
type placedSlip struct {
	resultSlip
	spec form.Spec
	down float64
}

// slipPages fills the last page with blank slips, as a spoilt one is soon needed.
func (j *Job) slipPages(slips []resultSlip) (pages []page.Page) {
	for len(slips) > 0 || len(pages) == 0 {
		var own []placedSlip
		room := j.Size.Printable().H + form.SlipGap
		for {
			var slip resultSlip
			if len(slips) > 0 {
				slip = slips[0]
			}
			spec := j.slipSpec(slip)
			if spec.SlipHeight()+form.SlipGap > room {
				break
			}
			own, slips = append(own, placedSlip{resultSlip: slip, spec: spec}), slips[min(1, len(slips)):]
			room -= spec.SlipHeight() + form.SlipGap
		}
		p := j.slipPage(own, form.SlipGap+min(room/float64(len(own)), 12))
		// Each page gets its own folder name, so that its back stays blank for cutting.
		p.Folder = strconv.Itoa(len(pages))
		pages = append(pages, p)
	}
	return pages
}

func (j *Job) slipPage(slips []placedSlip, gap float64) page.Page {
	for i := range len(slips) - 1 {
		slips[i+1].down = slips[i].down + slips[i].spec.SlipHeight() + gap
	}
	p := page.Page{Size: j.Size, Draw: func(c *page.Canvas) {
		for i, slip := range slips {
			layout := slip.spec.SlipLayout(slip.down)
			if j.drawResultSlip(c, slip, layout); i < len(slips)-1 {
				c.Rule(layout.Frame.Move(0, gap/2), page.Pen{Width: page.Thin, Ink: page.Grey, Dashed: true})
			}
		}
	}}
	issued := xslices.Filter(slips, func(s placedSlip) bool { return !s.isBlank() })
	if len(issued) > 0 {
		codes := xslices.Map(issued, func(s placedSlip) string { return s.code.String() })
		p.Code, p.MoreCodes, p.Bookmark = codes[0], codes[1:], j.slipTitle(issued[0].code)
	}
	p.Boxes = func() (boxes []page.CrossBox) {
		for _, slip := range issued {
			line, split := slip.spec.SlipLayout(slip.down).Lines[0], slip.spec.Units[0]
			boxes = append(boxes, j.scoreBoxes(slip.holders[0].Number, line)...)
			for i, units := range [][]form.Unit{line.Units[:split], line.Units[split:]} {
				boxes = append(boxes, unitBoxes(int(slip.holders[i].Number), line.Bout, units, "destroyed", "crippled")...)
			}
		}
		return boxes
	}
	return p
}

func (j *Job) slipTitle(code sheetcode.Code) string {
	return page.Dotted(j.T("foldersheet.bout", "Bout", code.Sheet), j.T("mainpaper.table-number", "Table", code.Folder))
}
