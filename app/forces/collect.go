package forces

import (
	"cmp"
	"context"
	"hash/crc64"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// The most lists, and the most unit files beside them, that are taken in at once.
const (
	maxLists   = 2 * tournament.MaxPlayers
	maxDesigns = 2000
)

// ErrCollection refuses a collection of unit files that was given in place of lists.
var ErrCollection = message.New("forces.collection")

// Arrival is a list that has come in, before it is given to a player.
type Arrival struct {
	// Source names the file or folder, and Path leads to it.
	Source message.Message
	Path   string
	// Player is zero while the list has none.
	Player roster.ID
	Match  Match
	List   force.List
	// Err says why it could not be read.
	Err error

	hash     string
	modified time.Time
	// parts are the list's own file, if it has one, and then the unit files that belong to it.
	parts []*item
}

// item is a file with what the folders above it say.
type item struct {
	unitfile.File
	// names are the file's name without its ending, and then those of the folders and archives that it lies in.
	names  []string
	folder string
	owner  roster.ID
	hash   uint64
	// designs are those in a unit file, and taken is set once they have become part of a list.
	designs unitfile.Result
	taken   bool
}

// collector sorts files into lists.
type collector struct {
	known          *Catalogue
	choices        []tournament.UnitChoice
	people         people
	lists, designs []*item
}

// Collect reads the lists in files, folders and archives, and finds their players. It changes nothing.
// Each list is a file. Unit files beside it supply its designs, and unit files alone are a list of their own.
func Collect(ctx context.Context, e *tournament.Event, paths []string, known *Catalogue, progress func(done, total int)) ([]Arrival, error) {
	c := collector{known: known, choices: e.Forces.Choices, people: peopleOf(e)}
	if err := c.gather(ctx, paths); err != nil {
		return nil, err
	}
	var arrivals []Arrival
	for i, list := range c.lists {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if arrivals = append(arrivals, c.readList(list)); progress != nil {
			progress(i+1, len(c.lists))
		}
	}
	c.noteUnusedDesigns(arrivals)
	for _, first := range c.designs {
		if !first.taken {
			arrivals = append(arrivals, c.readDesigns(first))
		}
	}
	for i, a := range arrivals {
		arrivals[i].hash, arrivals[i].parts = hashOf(a.parts), nil
	}
	return arrivals, nil
}

// Pasted reads a list from the clipboard.
func Pasted(e *tournament.Event, text string, known *Catalogue) Arrival {
	c := collector{known: known, choices: e.Forces.Choices, people: peopleOf(e)}
	arrival := c.readList(&item{File: unitfile.InMemory("", []byte(text)), names: []string{""}})
	arrival.Source, arrival.hash = message.New("import.clipboard"), hashOf(arrival.parts)
	return arrival
}

// Read is Collect for one path and no event. If that holds a single list, its other files are only noted.
func Read(ctx context.Context, path string, known *Catalogue) ([]Arrival, error) {
	arrivals, err := Collect(ctx, new(tournament.Event), []string{path}, known, nil)
	readable := xslices.Filter(arrivals, func(a Arrival) bool { return a.Err == nil })
	if len(readable) != 1 {
		return arrivals, err
	}
	readable[0].Path = path
	for _, a := range arrivals {
		if a.Err != nil {
			readable[0].List.Notes = append(readable[0].List.Notes, message.New("forces.file-passed-over", "File", a.Source, "Why", a.Err))
		}
	}
	return readable, nil
}

func (c *collector) gather(ctx context.Context, paths []string) error {
	for _, path := range paths {
		path = filepath.Clean(path)
		for _, file := range unitfile.Files(ctx, path) {
			it := c.place(file, filepath.Dir(path))
			if file.IsDesign() {
				c.designs = append(c.designs, it)
			} else {
				c.lists = append(c.lists, it)
			}
		}
	}
	ownerless := xslices.Count(c.designs, func(it *item) bool { return it.owner == 0 })
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case len(c.designs) > maxDesigns, ownerless > force.MaxUnits*max(1, xslices.Count(c.lists, func(it *item) bool { return it.owner != 0 })):
		return ErrCollection
	case len(c.lists) > maxLists:
		return message.New("forces.too-many-files", "Max", maxLists)
	case len(c.lists)+len(c.designs) == 0:
		return message.New("forces.no-files")
	}
	for _, it := range c.designs {
		if data, err := it.Read(); err == nil {
			it.designs, it.hash = unitfile.Parse(it.Path(), data), crc64.Checksum(data, crcTable)
		} else {
			it.designs.Skipped = []unitfile.Skipped{{File: it.Path(), Reason: message.Of(err)}}
		}
	}
	return nil
}

// place finds whose a file is. A unit file goes by its folder first, as a 'Mech may be called like a player.
func (c *collector) place(file unitfile.File, root string) *item {
	relative := strings.TrimPrefix(filepath.ToSlash(file.Path()), strings.TrimSuffix(filepath.ToSlash(root), "/")+"/")
	it := &item{File: file, names: strings.Split(relative, "/"), folder: path.Dir(filepath.ToSlash(file.Path()))}
	slices.Reverse(it.names)
	for i, name := range it.names {
		if i == 0 || strings.EqualFold(path.Ext(name), ".zip") {
			it.names[i] = strings.TrimSuffix(name, path.Ext(name))
		}
	}
	order := it.names
	if file.IsDesign() {
		order = slices.Concat(it.names[1:], it.names[:1])
	}
	for _, name := range order {
		it.owner = cmp.Or(it.owner, c.people.byName(name))
	}
	return it
}

func (c *collector) readList(it *item) Arrival {
	a := Arrival{Source: message.Plain(filepath.Base(it.Path())), Path: it.Path(), modified: it.Modified()}
	companions := xslices.Filter(c.designs, it.isAccompaniedBy)
	r := newReader(c.known, designsOf(companions), c.choices)
	var data []byte
	if data, a.Err = it.Read(); a.Err == nil {
		it.hash, a.Err = crc64.Checksum(data, crcTable), r.read(it.Path(), data)
	}
	if a.Err == nil {
		r.list = c.people.withoutNames(r.list)
		a.List, a.Err = r.finish()
	}
	a.Player, a.Match = c.ownerOf(it, r.texts)
	a.parts = []*item{it}
	for _, d := range companions {
		if a.Err == nil && slices.ContainsFunc(d.designs.Units(), func(u unit.Unit) bool { return r.used[library.Key(u)] }) {
			d.taken, a.parts = true, append(a.parts, d)
		}
	}
	return a
}

// isAccompaniedBy reports whether a unit file may supply a design to this list.
func (it *item) isAccompaniedBy(design *item) bool {
	if design.owner != 0 {
		return design.owner == it.owner
	}
	return strings.HasPrefix(design.folder+"/", it.folder+"/")
}

// noteUnusedDesigns tells of the unit files that lie beside a player's list and are not named in it.
// One that lies among the lists of several players may be a list of its own.
func (c *collector) noteUnusedDesigns(arrivals []Arrival) {
	for _, d := range xslices.Filter(c.designs, func(d *item) bool { return !d.taken }) {
		isBeside := func(a Arrival) bool { return a.Err == nil && a.parts[0].isAccompaniedBy(d) }
		if n := xslices.Count(arrivals, isBeside); n == 0 || n > 1 && d.owner == 0 {
			continue
		}
		note := message.New("forces.design-unused", "File", filepath.Base(d.Path()))
		if len(d.designs.Skipped) > 0 {
			note = message.New("forces.file-passed-over", "File", filepath.Base(d.Path()), "Why", d.designs.Skipped[0].Reason)
		}
		a := &arrivals[slices.IndexFunc(arrivals, isBeside)]
		d.taken, a.List.Notes = true, append(a.List.Notes, note)
	}
}

// readDesigns makes one list of a unit file and the others of its owner, or else of its folder.
func (c *collector) readDesigns(first *item) Arrival {
	parts := xslices.Filter(c.designs, func(d *item) bool {
		return !d.taken && d.owner == first.owner && (d.owner != 0 || d.folder == first.folder)
	})
	a := Arrival{Source: message.Plain(filepath.Base(first.Path())), Path: first.Path(), parts: parts}
	if len(parts) > 1 {
		a.Source = message.New("forces.source.designs", "Folder", path.Base(first.folder), "Count", len(parts))
	}
	for _, d := range parts {
		if d.taken = true; d.Modified().After(a.modified) {
			a.modified = d.Modified()
		}
	}
	r := newReader(c.known, unitfile.Result{}, c.choices)
	if a.Err = r.readDesigns(designsOf(parts)); a.Err == nil {
		a.List, a.Err = r.finish()
	}
	a.Player, a.Match = c.ownerOf(first, nil)
	return a
}

func (c *collector) ownerOf(it *item, texts []string) (roster.ID, Match) {
	if it.owner != 0 {
		return it.owner, ByFileName
	}
	if id := c.people.inTexts(texts); id != 0 {
		return id, ByContent
	}
	for _, name := range it.names {
		if id := c.people.guess(name); id != 0 {
			return id, Guessed
		}
	}
	return 0, Unmatched
}

func designsOf(items []*item) (all unitfile.Result) {
	for _, it := range items {
		all.Found, all.Skipped = append(all.Found, it.designs.Found...), append(all.Skipped, it.designs.Skipped...)
	}
	return all
}

var crcTable = crc64.MakeTable(crc64.ECMA)

// hashOf recognises files that come a second time.
func hashOf(items []*item) string {
	var sum uint64
	for _, it := range items {
		sum += it.hash
	}
	return strconv.FormatUint(sum, 36)
}
