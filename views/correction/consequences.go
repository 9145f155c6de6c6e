package correction

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// longestList keeps a large tie from burying the rest.
const longestList = 12

func (q *question) body() fyne.CanvasObject {
	body := widgets.SpacedColumn(12)
	if q.Review.MainRoundBegun {
		body.Add(widgets.NewBanner(q.ctx.T("correction.discards"), widgets.Bad))
	}
	seeds := "seeds"
	if q.reopens() {
		seeds = "seeds-so-far"
	}
	// What is lost comes first, since a long list may have to be scrolled.
	body.Add(q.section("main-round", ui.TranslateAll(q.ctx, q.Review.MainRound)))
	body.Add(q.section("unsettled", q.unsettled()))
	fights := widgets.SpacedColumn(12,
		q.section("owed", q.fights(q.Review.Owed)), q.section("lapsed", q.fights(q.Review.Lapsed)), q.section("counted", q.fights(q.Review.Counted)))
	widgets.SetVisible(len(q.Review.Owed)+len(q.Review.Lapsed)+len(q.Review.Counted) > 0, fights)
	body.Add(widgets.Beside(widgets.Grow(q.section(seeds, sentences(q.ctx, q.Review.Seeds, q.After.DescribeSeedChange))), widgets.Grow(fights)))
	body.Add(q.section("printed", q.outdatedSheets()))
	switch {
	case !q.After.SeedsOutdated():
	case q.reopens():
		body.Add(widgets.NewHint(q.ctx.T("correction.hint.reopen")))
	default:
		body.Add(widgets.NewHint(q.ctx.T("correction.hint.reseed")))
	}
	return body
}

// section is hidden if it has no lines.
func (q *question) section(heading string, lines []string) fyne.CanvasObject {
	section := widgets.SpacedColumn(4, widgets.NewLabel(q.ctx.T("correction.heading."+heading)).Strong(), widgets.Bullets(lines))
	widgets.SetVisible(len(lines) > 0, section)
	return section
}

func (q *question) fights(fights []tournament.SwordFight) []string {
	lines := sentences(q.ctx, fights[:min(len(fights), longestList)], q.After.DescribeSwordFight)
	if more := len(fights) - longestList; more > 0 {
		lines = append(lines, q.ctx.T("correction.more", "More", more))
	}
	return lines
}

func (q *question) unsettled() []string {
	if !q.Review.Unsettled {
		return nil
	}
	return sentences(q.ctx, q.After.OpenItems(), func(item tournament.OpenItem) message.Message { return item.What })
}

// outdatedSheets names the printed sheets that re-seeding would make wrong.
func (q *question) outdatedSheets() []string {
	reseeded, err := q.ctx.Desk.Preview(func(e *tournament.Event) error {
		if !q.saved {
			if err := q.change.Try(e); err != nil {
				return err
			}
		}
		return e.Reseed(true)
	})
	if err != nil {
		return []string{q.ctx.ErrorText(err)}
	}
	if sheets := folder.OutdatedBy(q.ctx.Desk.Event(), reseeded.After); len(sheets) > 0 {
		return []string{q.ctx.Translate(folder.DescribeSheets(sheets))}
	}
	return nil
}

func sentences[T any](ctx ui.Translator, items []T, describe func(T) message.Message) []string {
	return xslices.Map(items, func(item T) string { return ctx.Translate(describe(item)) })
}
