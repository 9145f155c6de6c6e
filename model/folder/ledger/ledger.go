// Package ledger is what an event stores about its folders: what was printed,
// where each folder is, and which sheets came back faulty. Package folder keeps it up to date.
package ledger

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Ledger has an entry for each folder that anything has happened to, in order of round and number.
type Ledger []Entry

// Entry is what became of one folder.
type Entry struct {
	Round  int `json:"round,omitempty"`
	Number int `json:"number"`
	// Printed holds, by sheet number, the digest with which each sheet was last printed.
	Printed     []Digest    `json:"printed,omitempty"`
	Whereabouts Whereabouts `json:"whereabouts,omitempty"`
	// Faults are in order of sheet.
	Faults []SheetFault `json:"faults,omitempty"`
}

// Digest is a hash of the facts on a sheet, in any language and on any paper.
// A sheet is outdated once its digest differs from that at printing. Zero means no sheet.
type Digest uint32

// Whereabouts is where a folder is.
type Whereabouts string

// The whereabouts of a folder.
const (
	AtDesk    Whereabouts = ""
	HandedOut Whereabouts = "handed-out"
	Returned  Whereabouts = "returned"
)

// Message says where the folder is.
func (w Whereabouts) Message() message.Message {
	if w == AtDesk {
		return message.New("folder.at-desk")
	}
	return message.New("folder.state." + string(w))
}

// SheetFault is what is wrong with one sheet of a returned folder. What follows
// from it is for the desk to rule.
type SheetFault struct {
	Sheet     int            `json:"sheet"`
	Condition SheetCondition `json:"condition"`
}

// SheetCondition is the state in which a sheet came back.
type SheetCondition string

// The conditions of a sheet.
const (
	SheetIntact    SheetCondition = "sound"
	SheetMissing   SheetCondition = "missing"
	SheetIllegible SheetCondition = "illegible"
)

// Message names the condition.
func (c SheetCondition) Message() message.Message {
	return message.New("folder.condition." + string(c))
}

// Condition tells how a sheet came back.
func (f Entry) Condition(sheet int) SheetCondition {
	fault, _ := xslices.Find(f.Faults, func(fault SheetFault) bool { return fault.Sheet == sheet })
	return cmp.Or(fault.Condition, SheetIntact)
}

// SheetsIn lists the sheets that are missing, or those that are illegible.
func (f Entry) SheetsIn(condition SheetCondition) []int {
	var sheets []int
	for _, fault := range f.Faults {
		if fault.Condition == condition {
			sheets = append(sheets, fault.Sheet)
		}
	}
	return sheets
}

// IsPrinted reports whether a sheet has ever been printed.
func (f Entry) IsPrinted(sheet int) bool { return sheet < len(f.Printed) && f.Printed[sheet] != 0 }

// Entry returns what is known of a folder, which may be nothing yet.
func (l Ledger) Entry(round, number int) Entry {
	if i, found := l.find(round, number); found {
		return l[i]
	}
	return Entry{Round: round, Number: number}
}

// Edit returns a folder's entry for changing, and adds it if there is none.
func (l *Ledger) Edit(round, number int) *Entry {
	i, found := l.find(round, number)
	if !found {
		*l = slices.Insert(*l, i, Entry{Round: round, Number: number})
	}
	return &(*l)[i]
}

// Rebased returns to, but with every sheet that l has seen printed since it was from.
// That is the step from one to the other, taken after more paper has gone out.
func (l Ledger) Rebased(from, to Ledger) Ledger {
	rebased := slices.Clone(to)
	for _, now := range l {
		then := from.Entry(now.Round, now.Number)
		for sheet, digest := range now.Printed {
			if digest == 0 || then.IsPrinted(sheet) && then.Printed[sheet] == digest {
				continue
			}
			entry := rebased.Edit(now.Round, now.Number)
			entry.Printed = slices.Concat(entry.Printed, make([]Digest, max(0, sheet+1-len(entry.Printed))))
			entry.Printed[sheet] = digest
		}
	}
	return rebased
}

func (l Ledger) find(round, number int) (int, bool) {
	return slices.BinarySearchFunc(l, Entry{Round: round, Number: number}, func(a, b Entry) int {
		return cmp.Or(a.Round-b.Round, a.Number-b.Number)
	})
}
