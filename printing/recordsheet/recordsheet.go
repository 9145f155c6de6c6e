// Package recordsheet draws the sheets that units are played from.
//
// A Sheet is laid out once for a unit and its crew. Its body goes into a PDF
// once too, however many players get a copy; only the head differs.
package recordsheet

import (
	"cmp"
	"slices"

	"boutdesk/assets/armoury"
	"boutdesk/assets/glossary"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// Options are what a sheet takes from its event.
type Options struct {
	// Paper is upright A4 or Letter.
	Paper  page.Size
	Locale *locale.Locale
	// Settings give the house rules.
	Settings rules.Settings
	// Attachment fetches a page of the organiser's own sheet. Other units do not need it.
	Attachment func(name string) ([]byte, error)
}

// Sheet is a unit's record sheet, ready to be stamped for any number of players.
type Sheet struct {
	title  string
	paper  page.Size
	loc    *locale.Locale
	bodies []body
	// card is set for a small unit that can share a page, which drawer then fills.
	card   *card
	drawer drawer
}

// body draws into an area, such as a page between its head and its foot.
type body func(c *page.Canvas, area page.Rect)

// New lays out the sheet of a unit. Only an attached sheet can fail, when its pictures cannot be read.
func New(entry unit.Entry, o Options) (s *Sheet, err error) {
	s = &Sheet{title: entry.Name(), paper: o.Paper, loc: o.Locale}
	u := translated(design.InPlay(entry.Unit, armoury.Table()), glossary.For(o.Locale.Language()))
	d := drawer{Unit: u, kind: entry.Unit.Descriptor(), crew: entry.Crew, settings: o.Settings, loc: o.Locale}
	if entry.Unit.Sheet != nil {
		s.bodies, err = d.attachedBodies(o.Attachment)
		return s, err
	}
	if !entry.Unit.IsSound() {
		return nil, message.New("recordsheet.small.damaged", "Unit", entry.Name())
	}
	if o.Settings.FollowsTotalWarfare() {
		d.reminders = reminders(entry.Unit, o.Locale)
	}
	// A unit whose type is not known still shows its armour and weapons.
	l := cmp.Or(layouts[d.Type], layouts[unit.Tracked])
	s.bodies, s.drawer = l.bodies(d, o.Paper.Body()), d
	if small, ok := l.(cardLayout); ok && len(s.bodies) == 1 {
		own, _ := small.card(d, o.Paper.Body())
		s.card = &own
	}
	return s, nil
}

// Title is the name of the unit.
func (s *Sheet) Title() string { return s.title }

// Len is the number of pages: one, unless the equipment needs more or an attached sheet has more.
func (s *Sheet) Len() int { return len(s.bodies) }

// Pages returns one copy of the sheet under the given head. A head without a
// title gets the unit's name, and a sheet of several pages numbers them.
func (s *Sheet) Pages(head page.Head) []page.Page {
	head.Title = cmp.Or(head.Title, s.title)
	pages := make([]page.Page, len(s.bodies))
	for i := range s.bodies {
		own := head
		if len(pages) > 1 {
			own.Title = s.loc.T("recordsheet.title-of-part", "Title", head.Title, "Number", i+1, "Total", len(pages))
		}
		pages[i] = page.Headed(s.paper, own, func(c *page.Canvas, area page.Rect) {
			c.Template(&s.bodies[i], func(c *page.Canvas) { s.bodies[i](c, area) })
		})
	}
	return pages
}

// drawer draws the panels of one unit. It holds all that they depend on.
type drawer struct {
	unit.Unit
	kind     *unit.Descriptor
	crew     unit.Crew
	settings rules.Settings
	loc      *locale.Locale
	// reminders are small print for below the weapons.
	reminders string
}

func (d drawer) entry() unit.Entry { return unit.Entry{Unit: d.Unit, Crew: d.crew} }

// translated returns a copy of the unit whose equipment and slots have the
// reader's names. Unknown equipment keeps the name that its file gave it.
func translated(u unit.Unit, g glossary.Glossary) unit.Unit {
	u.Equipment, u.Sections = slices.Clone(u.Equipment), slices.Clone(u.Sections)
	for i, m := range u.Equipment {
		u.Equipment[i] = translatedMount(m, g)
	}
	for i := range u.Sections {
		slots := slices.Clone(u.Sections[i].Slots)
		for n, slot := range slots {
			if m, ok := mountIn(u, slot); !ok || m.Kind != unit.Unknown {
				slots[n].Name = g.Name(slot.Name)
			}
		}
		u.Sections[i].Slots = slots
	}
	return u
}

func translatedMount(m unit.Mount, g glossary.Glossary) unit.Mount {
	switch m.Kind {
	case unit.Unknown:
	case unit.Ammo:
		m.Name = g.Ammunition(m.Name)
	default:
		m.Name, m.Linked, m.Modes = g.Name(m.Name), g.Name(m.Linked), slices.Clone(m.Modes)
		for i, mode := range m.Modes {
			m.Modes[i].Name = g.Name(mode.Name)
		}
	}
	return m
}

// mountIn returns the piece of equipment that fills a slot, if one does.
func mountIn(u unit.Unit, slot unit.Slot) (unit.Mount, bool) {
	if slot.Mount < 1 || slot.Mount > len(u.Equipment) {
		return unit.Mount{}, false
	}
	return u.Equipment[slot.Mount-1], true
}

// term translates the name of a part of the unit's build. The rules go by the English one.
func (d drawer) term(english string) string { return glossary.For(d.loc.Language()).Name(english) }
