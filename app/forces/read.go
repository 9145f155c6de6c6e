package forces

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boutdesk/app/formats/forcelist"
	"boutdesk/app/formats/table"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// List is a player's list with its units looked up.
type List struct {
	Members    []force.Member
	Unresolved []Unresolved
	// Notes say what was passed over or assumed.
	Notes []message.Message

	// stated has, for each member, the figures that the player gave as its BV.
	stated      [][]int
	statedTotal int
	// assumed names the units for which the list does not give both skills.
	assumed []string
}

// Unresolved is a line that names no single unit.
type Unresolved struct {
	Text string
	Why  message.Message
}

// Read reads a list in any form. A folder or an archive is one list: a .mul with its designs, or unit files alone.
func Read(ctx context.Context, path string, known *Catalogue) (list List, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() || slices.Contains(unitfile.Extensions(), strings.ToLower(filepath.Ext(path))) {
		list, err = readUnitFiles(ctx, path, known)
		return list, cmp.Or(err, list.check())
	}
	data, err := store.ReadAtMost(path, forcelist.MaxBytes+1)
	if err != nil {
		return list, store.ReadError(path, err)
	}
	lines, err := forcelist.Parse(data)
	if err == nil {
		list, err = known.resolve(lines)
	}
	return list, cmp.Or(err, list.check())
}

func (l *List) check() error {
	switch n := len(l.Members) + len(l.Unresolved); {
	case n == 0:
		return message.New("forces.no-units")
	case n > force.MaxUnits:
		return message.New("forces.too-many", "Max", force.MaxUnits)
	}
	return nil
}

func (l *List) note(key string, pairs ...any) { l.Notes = append(l.Notes, message.New(key, pairs...)) }

func readUnitFiles(ctx context.Context, path string, known *Catalogue) (list List, err error) {
	files, err := unitfile.ReadContext(ctx, []string{path}, nil)
	switch {
	case err != nil:
		return list, err
	case len(files.Found) == 0 && len(files.Skipped) > 0:
		return list, files.Skipped[0].Reason
	case len(files.Found) > 2*force.MaxUnits:
		return list, message.New("forces.too-many", "Max", force.MaxUnits)
	}
	for _, skipped := range files.Skipped {
		list.Unresolved = append(list.Unresolved, Unresolved{filepath.Base(skipped.File), skipped.Reason})
	}
	asRead, isList := files.Found, files.HasList()
	files.Skipped = nil
	files.Resolve(known.units, func(i int) (unit.Unit, error) { return known.loaders[i]() })
	// Resolve keeps the order, both of what it finds and of what it skips.
	found, missing := files.Found, files.Skipped
	for _, f := range asRead {
		if f.Member == nil || f.Member.Packed != "" {
			list.compare(f.Entry.Unit, known)
		}
		if len(found) == 0 || found[0].Member != f.Member {
			list.Unresolved, missing = append(list.Unresolved, Unresolved{f.Member.Name(), missing[0].Reason}), missing[1:]
			continue
		}
		if f.Member != nil {
			list.addMember(found[0])
		} else if !isList {
			list.add(force.Member{Entry: f.Entry}, nil)
		}
		found = found[1:]
	}
	return list, nil
}

func (l *List) add(m force.Member, stated []int) {
	l.Members, l.stated = append(l.Members, m), append(l.stated, stated)
}

func (l *List) addMember(f unitfile.Found) {
	l.add(force.Member{Entry: f.Entry, Network: f.Member.Network}, nil)
	for _, warning := range f.Warnings()[len(f.Entry.Unit.Warnings):] {
		l.note("forces.about", "Name", f.Entry.Name(), "Note", warning)
	}
	if f.Member.LinkMissing {
		l.note("forces.link-missing", "Name", f.Entry.Name())
	}
}

// compare points out a player's own design that differs from the known one of its name.
func (l *List) compare(own unit.Unit, known *Catalogue) {
	for _, at := range known.byName[joined(own.Chassis+" "+own.Model)] {
		if other, err := known.loaders[at](); err == nil && other.Type == own.Type && !sameDesign(own, other) {
			l.note("forces.own-design", "Name", own.Name(), "Own", own.BV.Value(), "Known", other.BV.Value())
		}
	}
}

func sameDesign(a, b unit.Unit) bool {
	parts := func(u unit.Unit) []string {
		all := xslices.Map(u.Equipment, func(m unit.Mount) string { return fmt.Sprint(m.Item, m.Location, m.Rear) })
		for _, s := range u.Sections {
			all = append(all, fmt.Sprint(s.Location, s.Armour, s.RearArmour))
		}
		slices.Sort(all)
		return all
	}
	return a.Tons == b.Tons && a.Movement == b.Movement && a.HeatSinks == b.HeatSinks && slices.Equal(parts(a), parts(b))
}

func (c *Catalogue) resolve(lines forcelist.List) (list List, err error) {
	passedOver := lines.PassedOver
	for _, line := range lines.Lines {
		fits, name := c.find(line)
		if len(fits) != 1 {
			if why, isUnit := c.whyNot(line, fits); isUnit {
				list.Unresolved = append(list.Unresolved, Unresolved{line.Text, why})
			} else {
				passedOver = append(passedOver, line.Text)
			}
		} else if err = list.addLine(line, name, c.loaders[fits[0]]); err != nil {
			return list, err
		}
		if len(list.Members)+len(list.Unresolved) > force.MaxUnits {
			break
		}
	}
	if len(list.assumed) > 0 {
		list.note("forces.assumed-skills", "Units", list.assumed)
	}
	if list.statedTotal = lines.StatedBV; len(passedOver) > 0 {
		list.note("forces.passed-over", "Lines", xslices.Map(passedOver, table.Quote))
	}
	return list, nil
}

func (l *List) addLine(line forcelist.Line, name string, load func() (unit.Unit, error)) error {
	u, err := load()
	for range line.Count {
		l.add(force.Member{Entry: unit.Entry{Unit: u, Crew: line.Crew}}, line.StatedBVs)
	}
	if !line.HasSkills {
		l.assumed = append(l.assumed, u.Name()+" "+line.Crew.Skills())
	}
	exact := slices.ContainsFunc(chassisNames(u), func(chassis string) bool {
		return joined(chassis+" "+u.Model) == joined(name) || sorted(chassis+" "+u.Model) == sorted(name)
	})
	if !exact || joined(name) != joined(line.Names[0]) {
		l.note("forces.read-as", "Line", table.Quote(line.Text), "Name", u.Name())
	}
	return err
}

// whyNot explains a line that fits several units or none, and reports whether it is meant as a unit at all.
func (c *Catalogue) whyNot(line forcelist.Line, fits []int) (why message.Message, isUnit bool) {
	const few = 6
	names := func(units []int) message.Message {
		return tournament.FirstFew(xslices.Map(units, func(at int) string { return c.units[at].Name() }), few)
	}
	if len(fits) > 0 {
		return message.New("forces.several", "Units", names(fits)), true
	}
	name := line.Names[len(line.Names)-1]
	if strings.Contains(line.Text, line.Names[0]) {
		name = line.Names[0]
	}
	switch slips, variants := c.near(name); {
	case len(slips) > 0:
		return message.New("forces.near", "Units", names(slips)), true
	case !line.IsUnit && len(line.StatedBVs) == 0 && !c.namesChassis(name):
		return why, false
	case len(variants) > 0:
		return message.New("forces.near", "Units", names(variants)), true
	}
	return message.New("forces.unknown"), true
}
