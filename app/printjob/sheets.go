package printjob

import (
	"context"
	"io"
	"iter"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

// SheetOptions say how the sheets of units that belong to no event are printed.
type SheetOptions struct {
	Paper  tournament.Paper
	Locale *locale.Locale
	// Plain leaves out the championship's house rules.
	Plain bool
	// Reference puts the reference page behind every page.
	Reference bool
}

// SaveRecordSheets writes the sheets of units that belong to no event, and returns the number of pages.
// It holds only a few of the units at a time.
func SaveRecordSheets(ctx context.Context, path string, entries iter.Seq2[unit.Entry, error], o SheetOptions) (pages int, err error) {
	title := o.Locale.T("recordsheet.title")
	err = app.WriteFile(path, func(w io.Writer) error {
		pages, err = page.WriteLong(ctx, w, sheetPages(entries, o, page.Head{Owner: title}), title)
		return err
	})
	return pages, err
}

func sheetPages(entries iter.Seq2[unit.Entry, error], o SheetOptions, head page.Head) iter.Seq2[page.Page, error] {
	options := recordsheet.Options{Paper: page.SizeOf(o.Paper), Locale: o.Locale, Settings: rules.DefaultSettings()}
	if o.Plain {
		options.Settings.RulesOff = rules.HouseRules()
	}
	reference := printing.ReferencePage(options.Paper, o.Locale)
	back := page.Page{Size: reference.Size, Draw: func(c *page.Canvas) { c.Template(&reference, reference.Draw) }}
	return func(yield func(page.Page, error) bool) {
		yieldAll := func(pages []page.Page) bool {
			for _, p := range pages {
				if !yield(p, nil) || o.Reference && !yield(back, nil) {
					return false
				}
			}
			return true
		}
		var stack recordsheet.Stack
		for entry, err := range entries {
			var sheet *recordsheet.Sheet
			if err == nil {
				sheet, err = recordsheet.New(entry, options)
			}
			if err != nil {
				yield(page.Page{}, err)
				return
			}
			if !yieldAll(stack.Add(sheet, head)) {
				return
			}
		}
		yieldAll(stack.Flush(head))
	}
}
