// Package unitlib brings unit files and attached sheets into the unit library, and explains a unit's Battle Value.
package unitlib

import (
	"context"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/home"
	"boutdesk/app/store/library"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Read reads unit files, folders and archives, and changes nothing. The units
// of a force list are looked up among those read with it, and then in the library.
func Read(ctx context.Context, dirs home.Dirs, paths []string, progress func(done, total int)) (unitfile.Result, error) {
	files, err := unitfile.ReadContext(ctx, paths, progress)
	if err != nil || !files.HasList() {
		return files, err
	}
	lib := dirs.Library()
	cards, err := lib.Cards()
	if err != nil {
		files.Skipped = append(files.Skipped, unitfile.Skipped{File: library.FileName, Reason: message.Of(err)})
	}
	known := xslices.Map(cards, func(c library.Card) unit.Unit { return c.Unit })
	files.Resolve(known, func(i int) (unit.Unit, error) { return lib.Unit(cards[i].Key()) })
	return files, nil
}

// Report is what an import into the library did.
type Report struct {
	unitfile.Result
	library.Tally
}

// Message sums the import up.
func (i Report) Message() message.Message {
	return message.New("library.imported", "Count", len(i.Found), "Added", i.Added, "Replaced", i.Replaced,
		"Known", len(i.Found)-i.Added-i.Replaced, "Skipped", len(i.Skipped))
}

// Import reads unit files into the library.
func Import(ctx context.Context, dirs home.Dirs, paths []string, progress func(done, total int)) (Report, error) {
	files, err := Read(ctx, dirs, paths, progress)
	result := Report{Result: files}
	if units := files.Units(); err == nil && len(units) > 0 {
		result.Tally, err = dirs.Library().Add(units, nil)
	}
	return result, err
}
