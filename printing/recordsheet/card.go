package recordsheet

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// cardLayout is the sheet of a small unit: a card across the page, so that several fit on one.
type cardLayout struct {
	// list is what stands under the crew, in a column of the given width.
	list func(d drawer, width float64) []page.Block
	// damage is where hits are marked, beside the list.
	damage func(drawer) page.Drawing
	// byStrength is set if attacks read the cluster hits table by the troopers that are left.
	byStrength bool
}

// card is a small unit that is laid out.
type card struct {
	title      string
	height     float64
	draw       func(c *page.Canvas, r page.Rect, title string)
	byStrength bool
}

// cardDensity is how a card's list is set.
var cardDensity = density{size: 7.5, box: 2.8, packed: true}

// statsHeight is the row of large figures at the top of a sheet.
const statsHeight = 8.4

func (l cardLayout) bodies(d drawer, area page.Rect) []body {
	own, more := l.card(d, area)
	bodies := []body{func(c *page.Canvas, area page.Rect) { d.drawCards(c, area, []card{own}) }}
	for _, part := range more {
		bodies = append(bodies, func(c *page.Canvas, area page.Rect) { d.drawEquipment(c, area, []page.Block{part}) })
	}
	return bodies
}

// card makes the card as high as its content. What no page could hold is returned for further pages.
func (l cardLayout) card(d drawer, area page.Rect) (own card, more []page.Block) {
	const above, below = statsHeight + 1.2, page.BiroHeight + 1.2
	room, _ := splitColumns(page.InsidePanel(area))
	room.H -= above + d.tablesHeight(area.W, l.byStrength)
	parts, damage := page.Split(room, l.list(d, room.W)...), l.damage(d)
	height := page.PanelFrame + max(above+page.Height(room.W, parts[0]), damage.Height+below)
	return card{d.Name(), height, func(c *page.Canvas, r page.Rect, title string) {
		left, right := splitColumns(c.NotedPanel(r, title, d.cardNote()))
		top := left.CutTop(statsHeight)
		d.drawSkills(c, top.CutRight(50))
		top.CutRight(gap)
		drawStats(c, top, d.stats())
		left.CutTop(above - statsHeight)
		c.Tagged("equipment", func() { c.Blocks(left, parts[0]) })
		outcome := right.CutBottom(page.BiroHeight)
		c.Blocks(right, damage)
		c.TickBox(outcome.CutLeft(24), d.loc.T("recordsheet.shot-down"), page.Style{Size: 8, Floor: page.FloorSize, Bold: true})
		d.drawPointsLost(c, outcome, d.loc.T("recordsheet.small.lost"), page.Right)
	}, l.byStrength}, parts[1:]
}

func (d drawer) cardNote() string {
	year := ""
	if d.Year > 0 {
		year = strconv.Itoa(d.Year)
	}
	return page.Dotted(d.loc.Say(d.Type), d.loc.Say(d.Tech), d.loc.Say(d.Rules), year)
}

// cardList has the weapons, with the given facts and the unit's features beneath them, and the ammunition.
// Equipment that has no figures is only named, which saves a row for each piece.
func (d drawer) cardList(width float64, facts ...string) []page.Block {
	var blocks []page.Block
	isBare := func(m unit.Mount) bool { return m.Kind == unit.Gear && m.Attack.Long == 0 && m.Attack.Damage == "" }
	armed, bare := d, d
	armed.Equipment, bare.Equipment = slices.DeleteFunc(slices.Clone(d.Equipment), isBare), xslices.Filter(d.Equipment, isBare)
	if len(armed.groups(true)) > 0 {
		blocks = append(blocks, armed.equipmentTable(armed.equipmentRows(false), cardDensity.size), page.Space(-0.6))
	}
	var gear []string
	for _, s := range bare.groups(true) {
		name := d.mountName(s.Mount)
		if count := xslices.Sum(s.counts, func(n int) int { return n }); count > 1 {
			name = strconv.Itoa(count) + "\u00a0× " + name
		}
		gear = append(gear, name)
	}
	for _, feature := range d.Features {
		facts = append(facts, d.loc.Say(feature))
	}
	if len(gear) > 0 {
		facts = append(facts, d.loc.T("recordsheet.small.gear", "Names", strings.Join(gear, ", ")))
	}
	blocks = append(blocks, page.Paragraph{Lead: d.battleValue() + " ·", Text: page.Dotted(append(facts, d.reminders)...), Style: page.Style{Size: 7}})
	return slices.Concat(blocks, d.remarks(cardDensity.size), d.ammunition(width, cardDensity))
}

// drawCards fills a page with cards, the tables that they need, and as much else as there is room for.
func (d drawer) drawCards(c *page.Canvas, area page.Rect, cards []card) {
	for _, one := range cards {
		one.draw(c, takeTop(&area, one.height), one.title)
	}
	if height := d.tablesHeight(area.W, anyByStrength(cards)); height > 0 {
		c.Blocks(c.Panel(takeTop(&area, height-gap), d.loc.T("tables.title.cluster")), d.wholeClusterTable()...)
	}
	inside := page.InsidePanel(area)
	blocks := append(d.modifiers(), smallPrint(d.loc.T("recordsheet.small.modifier-note")))
	if d.settings.FollowsTotalWarfare() && fits(inside, blocks...) {
		c.Blocks(c.Panel(area, d.loc.T("recordsheet.small.tables")), d.withNotes(blocks, inside)...)
	}
}

func anyByStrength(cards []card) bool {
	return slices.ContainsFunc(cards, func(c card) bool { return c.byStrength })
}

// tablesHeight is the room that a page of cards keeps for the cluster hits table, with its gap.
func (d drawer) tablesHeight(width float64, byStrength bool) float64 {
	if !byStrength || !d.settings.FollowsTotalWarfare() {
		return 0
	}
	return gap + page.PanelFrame + page.Height(width-2*page.PanelPad, d.wholeClusterTable()...)
}

func (d drawer) wholeClusterTable() []page.Block {
	sizes := xslices.Filter(tables.ClusterSizes(), func(size int) bool { return size <= unit.MaxSoldiers })
	blocks := d.gridBlocks(tables.ClusterGrid(sizes...), page.FloorSize, rollWidth)
	table := blocks[0].(page.Table)
	for i := range table.Columns {
		table.Columns[i].Align = page.Centre
	}
	return append(blocks, smallPrint(d.loc.T("recordsheet.small.cluster-note")))
}
