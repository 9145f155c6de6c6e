// Package correction shows what a corrected result does to the qualification,
// and lets the desk re-seed or keep the bracket.
package correction

import (
	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Change is a correction that is about to be saved.
type Change struct {
	// Try makes it on a copy of the event, and Save through the desk.
	Try  func(*tournament.Event) error
	Save func() error
	// Then, if set, is called once it is saved.
	Then func()
}

// Apply saves a correction at once if it leaves seeds and sword fights as they
// are, and returns the error if that fails. Any other is first shown with its
// consequences, and saved only if the desk agrees.
func Apply(ctx *ui.Context, change Change) error {
	consequences, err := ctx.Desk.Preview(change.Try)
	if err != nil {
		return err
	}
	q := &question{ctx: ctx, change: change, Consequences: consequences}
	if !consequences.Review.Matters() {
		err := q.save()
		q.finish()
		return err
	}
	q.ask()
	return nil
}

// ChangeSettings is Apply for other settings.
func ChangeSettings(ctx *ui.Context, next rules.Settings, then func()) error {
	return Apply(ctx, Change{
		Try:  func(e *tournament.Event) error { return e.ChangeSettings(next) },
		Save: func() error { return ctx.Desk.ChangeSettings(next) },
		Then: then,
	})
}

// Review shows how the standings differ from the seeds that were kept, and offers to re-seed.
func Review(ctx *ui.Context) {
	consequences, err := ctx.Desk.Preview(func(*tournament.Event) error { return nil })
	if !ctx.Dialogs.Check(err) {
		return
	}
	q := &question{ctx: ctx, Consequences: consequences, saved: true}
	d := q.dialog(ctx.T("correction.review.title"))
	d.OK, d.Cancel = ctx.T("correction.review.reseed"), ctx.T("correction.review.keep")
	if q.reopens() {
		d.OK = ctx.T("correction.review.reopen")
	}
	ctx.Dialogs.Show(d)
}

type question struct {
	app.Consequences
	ctx    *ui.Context
	change Change
	saved  bool
}

func (q *question) ask() {
	d := q.dialog(q.ctx.T("correction.title"))
	switch {
	case !q.After.SeedsOutdated():
		d.OK, d.OnOK = q.ctx.T("correction.save"), q.save
	case q.reopens():
		d.OK, d.Extra = q.ctx.T("correction.reopen"), q.keepButton(d)
	default:
		d.OK, d.Extra = q.ctx.T("correction.reseed"), q.keepButton(d)
	}
	q.ctx.Dialogs.Show(d)
}

func (q *question) dialog(title string) *ui.Dialog {
	return &ui.Dialog{Title: title, Body: q.body(), Width: 860, Danger: q.Review.MainRoundBegun, OnOK: q.reseed, OnClosed: q.finish}
}

func (q *question) keepButton(d *ui.Dialog) []fyne.CanvasObject {
	return []fyne.CanvasObject{widgets.NewButton(q.ctx.T("correction.keep"), func() {
		if err := q.save(); err != nil {
			d.SetError(err)
			return
		}
		d.Close()
	})}
}

// reopens reports whether new seeds must wait for something, such as a sword fight.
func (q *question) reopens() bool { return q.After.ReseedingReopens() }

// save makes the correction once, however often re-seeding has to be tried after it.
func (q *question) save() error {
	if q.saved {
		return nil
	}
	err := q.change.Save()
	q.saved = err == nil
	return err
}

func (q *question) reseed() error {
	if err := q.save(); err != nil {
		return err
	}
	// The desk agrees to discard only what it was shown.
	return q.ctx.Desk.Reseed(q.Review.MainRoundBegun)
}

func (q *question) finish() {
	if q.saved && q.change.Then != nil {
		q.change.Then()
	}
}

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
	body.Add(q.section("places", q.places()))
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

func (q *question) places() []string {
	moves := q.Review.Places
	lines := sentences(q.ctx, moves[:min(len(moves), 2*longestList)], func(m tournament.SeedChange) message.Message {
		return message.New("correction.moves", "Player", q.After.Label(m.Player), "From", m.From, "To", m.To)
	})
	if more := len(moves) - len(lines); more > 0 {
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
