package printing

import (
	"strconv"

	"boutdesk/model/rulebook"
	"boutdesk/printing/page"
)

// rulesHandout has the tournament rules and the house rules on one leaf, unless the organisers' own texts need more.
func rulesHandout(j *Job) ([]page.Page, error) {
	const leaf, readable = 2, 8.0
	s, chapters := j.Event.Settings, rulebook.Handout(j.Event)
	head := j.head(j.T("document.rules.title"))
	if s.IsChampionship() {
		head.Owner, head.Note = j.T("handout.rules.subtitle"), j.Say(rulebook.ReadingNote())
	}
	needed := func(size float64) int { return len(j.chapterFlow(chapters, size).Pages(j.numbered(head))) }
	most := leaf
	switch ownWords := len(chapters) > len(rulebook.Rules(s)) || len(s.Texts.Readings) > 0; {
	case !s.IsChampionship():
		// Short rules would leave the second column empty.
		wide := j.chapterFlow(chapters, largestHandoutType)
		wide.Columns = 1
		if pages := wide.Pages(j.numbered(head)); len(pages) == 1 {
			return pages, nil
		}
		most = needed(readable + 1)
	case ownWords:
		most = needed(readable)
	}
	return j.fitChapters(head, most, chapters), nil
}

// vehicles40kHandout is a page of its own, so that nobody takes it for BattleTech.
func vehicles40kHandout(j *Job) ([]page.Page, error) {
	head := j.head(j.T("document.vehicles-40k.title"))
	head.Owner, head.Note = j.T("handout.40k.subtitle"), j.T("handout.40k.trademark")
	return j.fitChapters(head, 1, rulebook.Vehicles40k()), nil
}

// The range of type sizes in which a handout is set: the largest that fits is taken.
const (
	largestHandoutType  = 10.5
	smallestHandoutType = 6.5
	handoutTypeStep     = 0.2
)

// largestThatFits lays a flow out in the largest type that needs no more than so many pages.
func (j *Job) largestThatFits(head page.Head, most int, flow func(size float64) page.Flow) []page.Page {
	for size := largestHandoutType; ; size -= handoutTypeStep {
		if pages := flow(size).Pages(j.numbered(head)); len(pages) <= most || size < smallestHandoutType {
			return pages
		}
	}
}

// fitChapters sets chapters in two columns on so many pages.
func (j *Job) fitChapters(head page.Head, most int, chapters []rulebook.Chapter) []page.Page {
	return j.largestThatFits(head, most, func(size float64) page.Flow { return j.chapterFlow(chapters, size) })
}

func (j *Job) chapterFlow(chapters []rulebook.Chapter, size float64) page.Flow {
	flow := page.Flow{Size: j.Size, Columns: 2}
	for i, chapter := range chapters {
		blocks := j.chapterBlocks(chapter, size)
		if i == len(chapters)-1 {
			// The last chapter is the one that is read during a game, at one glance.
			blocks = []page.Block{page.Together(blocks)}
		}
		flow.Blocks = append(flow.Blocks, blocks...)
	}
	return flow
}

func (j *Job) chapterBlocks(chapter rulebook.Chapter, size float64) []page.Block {
	blocks := []page.Block{page.Space(size / 5), page.Together{banner(j.Say(chapter.Title), size), j.topicBlock(chapter.Topics[0], size)}}
	for _, topic := range chapter.Topics[1:] {
		blocks = append(blocks, j.topicBlock(topic, size))
	}
	return blocks
}

// topicBlock keeps a topic in one column, so that whoever looks it up sees all of it.
func (j *Job) topicBlock(topic rulebook.Topic, size float64) page.Block {
	blocks := page.Together{page.Heading{Text: j.Say(topic.Title), Minor: true, Size: size + 1}}
	for _, passage := range topic.Passages {
		paragraph := page.Paragraph{Text: j.Say(passage.Text), Style: page.Style{Size: size}}
		if passage.Number > 0 {
			paragraph.Bullet = strconv.Itoa(passage.Number) + "."
		}
		blocks = append(blocks, paragraph)
	}
	if len(topic.Grid.Rows) > 0 {
		table := j.gridTable(topic.Grid, size-0.5)
		if topic.ID == rulebook.TimetableTopic {
			table.Columns = []page.Column{{Width: 2.2 * size, Bold: true}, {Wrap: true}}
		}
		blocks = append(blocks, table)
	}
	return blocks
}

// banner opens a chapter with its title on a shaded bar.
func banner(title string, size float64) page.Block {
	style := page.Style{Size: size + 2, Bold: true}
	lines := 1.0
	if style.Width(title) > 100 { // a pack's name can be too long for a column
		lines = 2
	}
	return page.Drawing{Height: lines*style.LineHeight() + 1.2, Draw: func(c *page.Canvas, r page.Rect) {
		c.Polygon(page.Pen{Width: page.Medium, Fill: page.Shade}, page.Chamfered(r.Inset(page.Medium/2), 1.4)...)
		c.Text(r.Pad(page.Gap, 0), title, style)
	}}
}
