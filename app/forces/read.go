package forces

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"boutdesk/app"
	"boutdesk/app/formats/forcelist"
	"boutdesk/app/formats/mul"
	"boutdesk/app/formats/table"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// reader turns one player's files into a list.
type reader struct {
	known *Catalogue
	// own holds the designs that came with the list, and used has the keys of those that it names.
	own     *Catalogue
	used    map[string]bool
	choices []tournament.UnitChoice

	list force.List
	// texts are the parts of the list in which the player's name may stand.
	texts []string
}

func newReader(known *Catalogue, designs unitfile.Result, choices []tournament.UnitChoice) *reader {
	return &reader{known: known, own: catalogueOf(designs.Units()), used: map[string]bool{}, choices: choices}
}

// read takes a list in any form.
func (r *reader) read(name string, data []byte) error {
	if unitfile.IsForceList(name, data) {
		return r.readMembers(unitfile.Parse(name, data))
	}
	lines, err := forcelist.Parse(data)
	if err != nil {
		return err
	}
	return r.readLines(lines)
}

// finish refuses a list with too few units or too many.
func (r *reader) finish() (force.List, error) {
	if r.list.IsEmpty() {
		return r.list, errNoUnits
	}
	if len(r.list.Open) == 0 {
		force.NumberNetworks(r.list.Members)
	}
	return r.list, r.list.Check()
}

var errNoUnits = message.New("forces.no-units")

// readDesigns makes a list of unit files alone.
func (r *reader) readDesigns(designs unitfile.Result) error {
	if len(designs.Found) == 0 && len(designs.Skipped) > 0 {
		return designs.Skipped[0].Reason
	}
	for _, u := range designs.Units() {
		r.list.Members = append(r.list.Members, force.Member{Entry: unit.NewEntry(u), Listing: force.Listing{SkillsAssumed: true, Notes: r.differences(u)}})
	}
	r.leaveOpen(designs.Skipped)
	return nil
}

func (r *reader) leaveOpen(unreadable []unitfile.Skipped) {
	for _, file := range unreadable {
		r.list.Open = append(r.list.Open, force.OpenLine{
			Text: filepath.Base(file.File), Name: app.Stem(file.File), Why: file.Reason, Count: 1, Crew: unit.RegularCrew(), Listing: force.Listing{SkillsAssumed: true},
		})
	}
}

func (r *reader) readMembers(file unitfile.Result) error {
	switch {
	case len(file.Found) == 0 && len(file.Skipped) > 0:
		return file.Skipped[0].Reason
	case len(file.Found) > force.MaxUnits:
		return message.New("forces.too-many", "Max", force.MaxUnits)
	case !file.HasList():
		return r.readDesigns(file)
	}
	for _, found := range file.Found {
		if err := r.addMember(*found.Member, found.Entry.Unit); err != nil {
			return err
		}
	}
	r.leaveOpen(file.Skipped)
	return nil
}

// addMember takes a unit of a .mul, which may hold its design.
func (r *reader) addMember(m mul.Member, packed unit.Unit) error {
	line := force.OpenLine{Text: shortened(m.Name()), Name: shortened(m.Name()), Count: 1, Crew: m.Crew, Loads: m.Loads}
	line.Network, line.Notes, r.texts = min(m.Network, force.MaxUnits), about(m.Name(), unitfile.NotShown(m)), append(r.texts, m.Crew.Name)
	if m.LinkMissing {
		line.Notes = append(line.Notes, message.New("forces.link-missing", "Name", m.Name()))
	}
	if m.Packed != "" {
		line.Notes = append(line.Notes, r.differences(packed)...)
		fill(&r.list, line, packed)
		return nil
	}
	var missing error
	for _, in := range []*Catalogue{r.own, r.known} {
		var at int
		if at, missing = in.members.Find(m); missing == nil {
			return r.take(line, in, at)
		}
	}
	if line.Why = message.Of(missing); errors.Is(missing, message.New("unitfile.member-missing", "Name", m.Name())) {
		line.Why, _ = r.known.whyNot(forcelist.Line{Text: line.Text, Names: []string{line.Name}, IsUnit: true}, nil)
	}
	return r.takeChosen(line)
}

func about(name string, notes []message.Message) []message.Message {
	return xslices.Map(notes, func(note message.Message) message.Message {
		return message.New("forces.about", "Name", name, "Note", note)
	})
}

func (r *reader) readLines(lines forcelist.List) error {
	passedOver := lines.PassedOver
	var single []forcelist.Line
	for _, line := range lines.Lines {
		if r.known.namesSeveral(line) {
			single = append(single, line.Parts...)
		} else {
			single = append(single, line)
		}
	}
	for _, line := range single {
		isUnit, err := r.addLine(line)
		if err != nil || r.list.Size() > force.MaxUnits {
			return err
		}
		if r.texts = append(r.texts, line.Text, line.Crew.Name); !isUnit {
			passedOver = append(passedOver, line.Text)
		}
	}
	r.list.StatedBV, r.texts = lines.StatedBV, append(r.texts, lines.PassedOver...)
	passOver(&r.list, passedOver)
	return nil
}

func passOver(list *force.List, lines []string) {
	const mostShown = 12
	if len(lines) > 0 {
		list.Notes = append(list.Notes, message.New("forces.passed-over", "Lines", tournament.FirstFew(xslices.Map(lines, table.Quote), mostShown)))
	}
}

func (r *reader) addLine(line forcelist.Line) (isUnit bool, err error) {
	open := force.OpenLine{
		Text: shortened(line.Text), Name: shortened(nameIn(line)), Count: line.Count, Crew: line.Crew,
		Listing: force.Listing{StatedBVs: line.StatedBVs, SkillsAssumed: !line.HasSkills},
	}
	var fits []int
	for _, in := range []*Catalogue{r.own, r.known} {
		var name string
		if fits, name = in.find(line); len(fits) == 1 {
			if u := in.units[fits[0]]; !isExact(u, name) || joined(name) != joined(line.Names[0]) {
				open.Notes = []message.Message{readAs(open, u)}
			}
			return true, r.take(open, in, fits[0])
		}
	}
	if open.Why, isUnit = r.known.whyNot(line, fits); !isUnit {
		return false, nil
	}
	return true, r.takeChosen(open)
}

// shortened keeps a line of running text, or a whole file without line breaks, out of the event.
func shortened(text string) string { return fmt.Sprintf("%.200s", roster.CleanText(text)) }

func isExact(u unit.Unit, name string) bool {
	return slices.ContainsFunc(chassisNames(u), func(chassis string) bool {
		return joined(chassis+" "+u.Model) == joined(name) || sorted(chassis+" "+u.Model) == sorted(name)
	})
}

func readAs(line force.OpenLine, u unit.Unit) message.Message {
	return message.New("forces.read-as", "Line", table.Quote(line.Text), "Name", u.Name())
}

// takeChosen gives a line the unit that the desk chose for its name before, or else leaves it open.
func (r *reader) takeChosen(line force.OpenLine) error {
	choice, _ := xslices.Find(r.choices, func(c tournament.UnitChoice) bool { return c.Name == joined(line.Name) })
	at, chosen := r.known.byKey[choice.Unit]
	if !chosen {
		r.list.Open = append(r.list.Open, line)
		return nil
	}
	line.Notes = append(line.Notes, message.New("forces.chosen-before", "Line", table.Quote(line.Text), "Name", r.known.units[at].Name()))
	return r.take(line, r.known, at)
}

func (r *reader) take(line force.OpenLine, in *Catalogue, at int) error {
	u, err := in.loaders[at]()
	if in == r.own {
		r.used[library.Key(u)], line.Notes = true, append(line.Notes, r.differences(u)...)
	}
	if err == nil {
		fill(&r.list, line, u)
	}
	return err
}

// fill adds a line's unit to a list, as often as the line says.
func fill(list *force.List, line force.OpenLine, stock unit.Unit) {
	u, notes := unitfile.Loaded(stock, line.Loads)
	line.Notes = slices.Concat(line.Notes, about(u.Name(), notes))
	for range line.Count {
		list.Members = append(list.Members, force.Member{Entry: unit.Entry{Unit: u, Crew: line.Crew}, Listing: line.Listing})
	}
}

// differences points out a player's own design that differs from the known one of its name, or that nobody knows.
func (r *reader) differences(own unit.Unit) []message.Message {
	namesakes := xslices.Filter(r.known.byName[joined(own.Chassis+" "+own.Model)], func(at int) bool { return r.known.units[at].Type == own.Type })
	if len(namesakes) == 0 {
		return []message.Message{message.New("forces.only-own-design", "Name", own.Name())}
	}
	if other, err := r.known.loaders[namesakes[0]](); err == nil && !force.SameDesign(own, other) {
		return []message.Message{message.New("forces.own-design", "Name", own.Name(), "Own", own.BV.Value(), "Known", other.BV.Value())}
	}
	return nil
}
