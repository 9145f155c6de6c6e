package unitfile

import (
	"cmp"
	"slices"

	"boutdesk/app/formats/mul"
	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// maxPackedSize is for all the designs in one force list together, in bytes.
const maxPackedSize = 64 << 20

// parseMembers lists a force's members, with the designs that the list itself holds.
func parseMembers(name string, members []mul.Member) Result {
	var r Result
	room := maxPackedSize
	for _, m := range members {
		found := Found{File: name, Member: &m}
		if m.Packed != "" {
			limit := min(room, MaxFileSize)
			data, err := m.Unpack(limit)
			if err == nil {
				limit = len(data)
				found.Entry.Unit, err = parsePacked(data)
			}
			if room -= limit; err != nil {
				reason := design.AtLine(m.Line, message.New("unitfile.packed", "Name", m.Name(), "Cause", err))
				r.Skipped = append(r.Skipped, Skipped{File: name, Reason: message.Of(reason)})
				continue
			}
		}
		r.Found = append(r.Found, found)
	}
	return r
}

func parsePacked(data []byte) (unit.Unit, error) {
	designs, _, err := parseText(decode(data))
	if err != nil || len(designs) == 0 {
		return unit.Unit{}, cmp.Or[error](err, design.ErrNoUnit)
	}
	return build(designs[0])
}

// Resolve gives each member of a force list its unit: the list's own design, one that was read
// with it, or else one of the known ones, of which load fetches the whole design.
// Members that are not found move to Skipped.
func (r *Result) Resolve(known []unit.Unit, load func(i int) (unit.Unit, error)) {
	read := xslices.Filter(r.Found, func(f Found) bool { return f.Member == nil })
	index := mul.NewIndex(append(r.Units(), known...))
	var kept []Found
	for _, f := range r.Found {
		if f.Member != nil && f.Member.Packed == "" {
			i, err := index.Find(*f.Member)
			if err == nil && i < len(read) {
				f.Entry.Unit, err = read[i].whole()
			} else if err == nil {
				f.Entry.Unit, err = load(i - len(read))
			}
			if err != nil {
				r.Skipped = append(r.Skipped, Skipped{File: f.File, Reason: message.Of(err)})
				continue
			}
		}
		if f.Member != nil {
			f.field()
		}
		kept = append(kept, f)
	}
	r.Found = kept
}

// field gives a member's unit its crew and its ammunition.
func (f *Found) field() {
	f.Entry.Crew = f.Member.Crew
	f.Entry.Unit, f.notes = Loaded(f.Entry.Unit, f.Member.Loads)
	f.notes = append(f.notes, NotShown(*f.Member)...)
}

// Loaded returns a unit with the ammunition that a force list chose, and notes on what had to be left out.
func Loaded(stock unit.Unit, loads []design.Load) (unit.Unit, []message.Message) {
	if len(loads) == 0 {
		return stock, nil
	}
	u, notes := design.Reload(stock, armoury.Table(), loads)
	if u.BV = ReloadedBV(stock, u); stock.BV.IsEntered() && !u.BV.IsEntered() {
		notes = append(notes, message.New("unitfile.entered-bv-dropped", "Entered", stock.BV.Entered, "Computed", u.BV.Computed))
	}
	return u, notes
}

// NotShown says what a force list records of a member that its sheet leaves out.
func NotShown(m mul.Member) (notes []message.Message) {
	if m.Damaged {
		notes = append(notes, message.New("unitfile.damage-ignored"))
	}
	if m.Wounded {
		notes = append(notes, message.New("unitfile.wounds-ignored"))
	}
	return notes
}

// ReloadedBV is a unit's value with other ammunition. An entered value holds only if that changes nothing.
func ReloadedBV(stock, reloaded unit.Unit) unit.BattleValue {
	if bv := computedBV(reloaded); bv != computedBV(stock) {
		return unit.BattleValue{Computed: bv}
	}
	return stock.BV
}

// Warnings are the unit's own, and what its force list records but its sheet leaves out.
func (f Found) Warnings() []message.Message { return slices.Concat(f.Entry.Unit.Warnings, f.notes) }
