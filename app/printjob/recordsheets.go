package printjob

import (
	"bytes"
	"context"
	"io"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

// SaveRecordSheets writes the sheets of units that belong to no event, under the
// championship's house rules, and returns the number of pages.
func SaveRecordSheets(ctx context.Context, path string, entries []unit.Entry, paper tournament.Paper, loc *locale.Locale) (int, error) {
	if len(entries) == 0 {
		return 0, message.New("recordsheet.no-units")
	}
	options := recordsheet.Options{Paper: page.SizeOf(paper), Locale: loc, Settings: rules.DefaultSettings()}
	title := loc.T("recordsheet.title")
	var pages []page.Page
	for _, entry := range entries {
		sheet, err := recordsheet.New(entry, options)
		if err != nil {
			return 0, err
		}
		own := sheet.Pages(page.Head{Owner: title})
		own[0].Bookmark = entry.Name()
		pages = append(pages, own...)
	}
	return len(pages), app.WriteFile(path, func(w io.Writer) error { return page.Write(ctx, w, pages, page.Options{Title: title}) })
}

// UnitSheet lays out an entry's record sheet as this event prints it. It returns
// the number of pages, and a function that makes a PDF of one of them.
func UnitSheet(d *app.Desk, entry unit.Entry, loc *locale.Locale) (pages int, pdf func(n int) ([]byte, error), err error) {
	e := d.Event()
	sheet, err := recordsheet.New(entry, recordsheet.Options{
		Paper: page.SizeOf(e.Details.Paper), Locale: loc, Settings: e.Settings, Attachment: d.SheetPicture,
	})
	if err != nil {
		return 0, nil, err
	}
	all := sheet.Pages(page.Head{Event: e.Details.Name})
	return len(all), func(n int) ([]byte, error) {
		var out bytes.Buffer
		err := page.Write(context.Background(), &out, all[n:n+1], page.Options{})
		return out.Bytes(), err
	}, nil
}
