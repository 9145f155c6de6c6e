package printing

import (
	"cmp"
	"regexp"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// briefings has a sheet for each scenario, to lie on the tables.
func briefings(j *Job) ([]page.Page, error) {
	var pages []page.Page
	for _, game := range rulebook.Games(j.Event.Settings) {
		if !j.Bouts.Has(game.Number) {
			continue
		}
		head := j.head(j.T("briefing.title"))
		head.Owner = j.Say(game.Title)
		sheet := j.largestThatFits(head, 1, func(size float64) page.Flow {
			return page.Flow{Size: j.Size, Blocks: j.briefing(game, 1.3*size)}
		})
		pages = append(pages, bindFolder(page.Dotted(head.Owner, j.Say(game.Name)), sheet)...)
	}
	if len(pages) == 0 {
		return nil, message.New("briefing.none", "Bouts", j.Bouts)
	}
	return pages, nil
}

func (j *Job) briefing(game rulebook.Game, size float64) []page.Block {
	blocks := []page.Block{
		page.Drawing{Height: 26, Draw: func(c *page.Canvas, r page.Rect) {
			c.Text(r.Pad(0, 2), cmp.Or(j.Say(game.Name), j.Say(game.Title)), page.Style{Size: 40, Floor: 22, Bold: true})
		}},
		page.Drawing{Height: 20, Draw: func(c *page.Canvas, r page.Rect) { j.drawScenarioFacts(c, r, game) }},
		page.Space(6),
	}
	blocks = append(blocks, prose(j.Say(game.Briefing), size)...)
	scoring := page.Together{page.Heading{Text: j.T("briefing.result"), Size: size}}
	pack, small := j.Event.Settings.Own, page.Style{Size: 0.85 * size}
	scoring = append(scoring, page.Paragraph{Text: j.sentences(rulebook.Scores(pack)), Style: small})
	if game.Number > j.Event.Settings.Bouts {
		scoring = append(scoring, page.Paragraph{Text: j.sentences(rulebook.KnockOutOutcome(pack)), Style: small})
	} else {
		scoring = append(scoring, page.Paragraph{Text: j.pointsGuide(), Style: small}, page.Paragraph{Text: j.Say(rulebook.Reporting(j.Event.Settings)), Style: small})
	}
	return append(blocks, page.Space(4), scoring)
}

func (j *Job) drawScenarioFacts(c *page.Canvas, r page.Rect, game rulebook.Game) {
	var facts [][2]string
	var shares []float64
	add := func(share float64, title, value string) {
		facts, shares = append(facts, [2]string{title, value}), append(shares, share)
	}
	if !game.Map.IsZero() {
		add(2, j.T("briefing.map"), j.Say(game.Map))
	}
	if game.Turns > 0 {
		add(1, j.T("briefing.turns"), j.T("scenario.turns", "Count", game.Turns))
	}
	add(1, j.T("briefing.time"), j.T("foldersheet.minutes", "Count", game.Minutes))
	for i, box := range r.Pad(page.Medium/2, 0).SplitX(page.Gap, shares...) {
		c.Text(c.Panel(box, facts[i][0]).Pad(1, 0), facts[i][1], page.Style{Size: 18, Floor: 12, Bold: true, Align: page.Centre})
	}
}

// leadIn is a word or two and a colon that open a paragraph: "Set-up: ".
var leadIn = regexp.MustCompile(`^\pL[\pL\d '-]{0,24}: `)

// prose sets an organiser's text with a paragraph for each line.
func prose(text string, size float64) (blocks []page.Block) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lead := leadIn.FindString(line)
			blocks = append(blocks, page.Paragraph{Lead: strings.TrimSpace(lead), Text: line[len(lead):], Style: page.Style{Size: size}})
		}
	}
	return blocks
}

func (j *Job) sentences(messages []message.Message) string {
	return strings.Join(xslices.Map(messages, func(m message.Message) string { return j.Say(m) }), " ")
}

// pointsGuide says in a paragraph who wins a bout under a pack, and what that is worth.
func (j *Job) pointsGuide() string {
	pack := j.Event.Settings.Own
	steps := make([]string, len(pack.Outcome.Steps))
	for i, step := range pack.Outcome.Steps {
		steps[i] = j.T("packsheet.step", "Lead", rulebook.Leads(pack.Outcome.Steps, i), "Leader", step.Leader, "Other", step.Other)
	}
	if len(steps) == 0 {
		return j.sentences(rulebook.Outcome(pack))
	}
	return j.sentences(rulebook.Outcome(pack)) + " " + j.T("packsheet.steps", "Steps", steps)
}
