// Package unitfile reads units, with their Battle Values, from files, folders and zip archives.
package unitfile

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"boutdesk/app/formats/mul"
	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Limits, each far above MegaMek's whole collection.
const (
	// MaxFileSize is for one unit file, in bytes. MegaMekLab can put a picture into it.
	MaxFileSize = 8 << 20
	// MaxArchiveSize is for one archive as it is stored.
	MaxArchiveSize = 200 << 20
	// MaxUnpackedSize is for all the unit files and inner archives of one folder or archive.
	MaxUnpackedSize = 1 << 30
	// MaxEntries is for the files of any kind in one folder or archive.
	MaxEntries = 200_000
	// MaxNesting is how many archives may lie one inside the other.
	MaxNesting = 3
	// MaxUnits is for one import.
	MaxUnits = 50_000
)

// Result is what was read, in the order of the paths.
type Result struct {
	Found   []Found
	Skipped []Skipped
	// Ignored counts the files in folders and archives that do not end like a unit file.
	Ignored int
}

// Found is one unit and where it came from.
type Found struct {
	File  string
	Entry unit.Entry
	// Member is set for a force list's unit. Its Entry is not complete until Resolve.
	Member *mul.Member
	// notes say what the force list records and the sheet leaves out.
	notes []message.Message
	// reread is set by ReadNames, and reads the whole design.
	reread func() (unit.Unit, error)
}

// Skipped is a file, or a force list's unit, that could not be read.
type Skipped struct {
	File   string
	Reason message.Message
}

// Message names the file and the reason.
func (s Skipped) Message() message.Message {
	return message.New("unitfile.skipped", "File", s.File, "Reason", s.Reason)
}

// IsUnsupported reports whether the file is valid, but holds a kind of unit that has no record sheet here.
func (s Skipped) IsUnsupported() bool { return errors.Is(s.Reason, design.ErrUnsupported) }

func skipped(name string, err error) Result {
	return Result{Skipped: []Skipped{{File: name, Reason: message.Of(err)}}}
}

// Units lists the designs that were read, without the members of force lists.
func (r Result) Units() []unit.Unit {
	designs := xslices.Filter(r.Found, func(f Found) bool { return f.Member == nil })
	return xslices.Map(designs, func(f Found) unit.Unit { return f.Entry.Unit })
}

// HasList reports whether a force list was read.
func (r Result) HasList() bool {
	return slices.ContainsFunc(r.Found, func(f Found) bool { return f.Member != nil })
}

// Entries lists the units with their crews. If a force list was read, the list
// alone says who takes part: the files beside it only supply its designs.
func (r Result) Entries() []unit.Entry {
	return xslices.Map(r.takingPart(), func(f Found) unit.Entry { return f.Entry })
}

func (r Result) takingPart() []Found {
	hasList := r.HasList()
	return xslices.Filter(r.Found, func(f Found) bool { return !hasList || f.Member != nil })
}

func (f Found) whole() (unit.Unit, error) {
	if f.reread == nil {
		return f.Entry.Unit, nil
	}
	return f.reread()
}

// WholeEntries is like Entries, and reads again what ReadNames left out.
func (r Result) WholeEntries() iter.Seq2[unit.Entry, error] {
	return func(yield func(unit.Entry, error) bool) {
		for _, f := range r.takingPart() {
			u, err := f.whole()
			if !yield(unit.Entry{Unit: u, Crew: f.Entry.Crew}, err) {
				return
			}
		}
	}
}

// ReadContext reads files, folders and archives. One bad file never stops the rest.
// Progress may be nil.
func ReadContext(ctx context.Context, paths []string, progress func(done, total int)) (Result, error) {
	return read(ctx, paths, progress, source.parse)
}

// ReadNames is like ReadContext, but keeps only the name, type and warnings of each design, so that
// any number of them fit into memory. WholeEntries reads them again, one by one.
func ReadNames(ctx context.Context, paths []string, progress func(done, total int)) (Result, error) {
	return read(ctx, paths, progress, source.parseNames)
}

func read(ctx context.Context, paths []string, progress func(done, total int), parse func(source) Result) (Result, error) {
	var all Result
	var sources []source
	for _, path := range paths {
		found, ignored := new(collector).collect(ctx, path)
		sources = append(sources, found...)
		all.Ignored += ignored
	}
	results := make([]Result, len(sources))
	var units atomic.Int64
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(sources) && working.Err() == nil; i++ {
		if progress != nil && i%64 == 0 {
			progress(i, len(sources))
		}
		workers.Go(func() error {
			if results[i] = parse(sources[i]); units.Add(int64(len(results[i].Found))) > MaxUnits {
				return message.New("unitfile.too-many-units", "Max", MaxUnits)
			}
			return nil
		})
	}
	if err := cmp.Or(workers.Wait(), ctx.Err()); err != nil {
		return Result{}, err
	}
	for _, r := range results {
		all.Found, all.Skipped = append(all.Found, r.Found...), append(all.Skipped, r.Skipped...)
	}
	return all, nil
}

// BuiltIn returns the units that come with the program, 'Mechs first and the lightest first.
func BuiltIn() []unit.Unit { return slices.Clone(builtIn()) }

var builtIn = sync.OnceValue(func() []unit.Unit {
	names, _ := fs.Glob(armoury.Designs, "designs/*") // the pattern is valid
	var units []unit.Unit
	for _, name := range names {
		data, _ := armoury.Designs.ReadFile(name) // embedded, so it is there
		units = append(units, Parse(name, data).Units()...)
	}
	slices.SortStableFunc(units, func(a, b unit.Unit) int {
		return cmp.Or(slices.Index(unit.Classes(), a.Descriptor().Class)-slices.Index(unit.Classes(), b.Descriptor().Class), a.Tons-b.Tons)
	})
	return units
})
