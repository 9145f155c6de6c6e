package folder

import (
	"slices"

	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
)

// State is how far a preliminary folder has come.
type State string

// The states of a folder, in the order of the day.
const (
	NotPrinted    State = "not-printed"
	PartlyPrinted State = "partly-printed"
	Printed       State = "printed"
	HandedOut     State = "handed-out"
	Returned      State = "returned"
	Entered       State = "entered"
)

// States lists the states in order.
func States() []State {
	return []State{NotPrinted, PartlyPrinted, Printed, HandedOut, Returned, Entered}
}

// Message names the state.
func (s State) Message() message.Message { return message.New("folder.state." + string(s)) }

// Status is a preliminary folder with all that is known of it.
type Status struct {
	Contents
	Record ledger.Entry
	State  State
	// Unprinted lists the sheets that could be printed by now, but never were.
	Unprinted []int
	// Outdated lists the sheets that need printing again. Only Statuses fills it in.
	Outdated []int
}

// Statuses lists the folders of the field by number. Before the draw it
// also has the spare numbers that were printed.
func Statuses(e *tournament.Event) []Status {
	t := newTracker(e)
	numbers := t.Numbers()
	for _, folder := range e.Folders {
		if !e.Drawn() && folder.Round == sheetcode.Preliminary && folder.Number > len(e.Players) {
			numbers = append(numbers, roster.Number(folder.Number))
		}
	}
	outdated := map[roster.Number][]int{}
	for _, code := range t.outdated() {
		if code.Round == sheetcode.Preliminary {
			outdated[roster.Number(code.Folder)] = append(outdated[roster.Number(code.Folder)], code.Sheet)
		}
	}
	statuses := make([]Status, len(numbers))
	for i, number := range numbers {
		statuses[i] = t.status(number)
		statuses[i].Outdated = outdated[number]
	}
	return statuses
}

// UnprintedSheets lists what these folders still lack, once printing has begun:
// the tournament sheets after the draw, or a latecomer's whole folder.
func UnprintedSheets(e *tournament.Event, folders []Status) []sheetcode.Code {
	if e.Closed() || !slices.ContainsFunc(folders, func(f Status) bool { return len(f.Record.Printed) > 0 }) {
		return nil
	}
	var sheets []sheetcode.Code
	for _, folder := range folders {
		if folder.State == Returned || folder.State == Entered || folder.Player.HasLeft() {
			continue
		}
		for _, sheet := range folder.Unprinted {
			sheets = append(sheets, sheetcode.Code{Event: e.Details.Code, Folder: int(folder.Number), Sheet: sheet})
		}
	}
	return sheets
}

// tracker tells the status of preliminary folders.
type tracker struct {
	*Index
	// hasLines and lacksLines tell of each folder whether any line of it is in, and any still due.
	hasLines   map[roster.ID]bool
	lacksLines map[roster.Number]bool
	ledger     ledger.Ledger
}

// newTracker indexes the event, which must not change while the tracker is in use.
func newTracker(e *tournament.Event) tracker {
	t := tracker{NewIndex(e), map[roster.ID]bool{}, map[roster.Number]bool{}, Ledger(e)}
	for _, line := range e.Lines {
		t.hasLines[line.Player] = true
	}
	if len(e.Lines) > 0 {
		for _, number := range e.FoldersOut(e.Results()) {
			t.lacksLines[number] = true
		}
	}
	return t
}

// status returns the status of the folder with this number.
func (t tracker) status(number roster.Number) Status {
	s := Status{Contents: t.Contents(number), Record: t.ledger.Entry(sheetcode.Preliminary, int(number))}
	printed := 0
	for _, sheet := range s.printable(t.event.Settings) {
		if s.Record.IsPrinted(sheet) {
			printed++
		} else {
			s.Unprinted = append(s.Unprinted, sheet)
		}
	}
	switch {
	case t.isEntered(s.Player):
		s.State = Entered
	case s.Record.Whereabouts == ledger.Returned:
		s.State = Returned
	case s.Record.Whereabouts == ledger.HandedOut:
		s.State = HandedOut
	case printed == s.SheetCount(t.event.Settings):
		s.State = Printed
	case printed > 0:
		s.State = PartlyPrinted
	default:
		s.State = NotPrinted
	}
	return s
}

// printable lists the sheets whose facts are known.
func (c Contents) printable(settings rules.Settings) []int {
	var sheets []int
	if c.Player.ID != 0 {
		sheets = append(sheets, sheetcode.TournamentSheet)
	}
	for sheet := sheetcode.ForceSummary; len(c.Force) > 0 && sheet <= c.SheetCount(settings); sheet++ {
		sheets = append(sheets, sheet)
	}
	for _, bout := range c.Bouts {
		for i := range bout.Units {
			sheets = append(sheets, RecordSheet(settings, bout.Bout, i))
		}
	}
	return sheets
}

// isEntered is true once every bout that the player had to play has its line.
func (t tracker) isEntered(p roster.Player) bool {
	noneToCome := t.paired == t.event.Settings.Bouts || p.HasLeft()
	return noneToCome && t.hasLines[p.ID] && !t.lacksLines[p.Number]
}

// inUse reports whether anybody may still play from a folder.
func (t tracker) inUse(number roster.Number) bool {
	holder := t.Player(t.holders[number])
	if t.event.Closed() || t.event.Drawn() && holder.ID == 0 {
		return false
	}
	return !holder.HasLeft() && !t.isEntered(holder) && t.event.Folders.Entry(sheetcode.Preliminary, int(number)).Whereabouts != ledger.Returned
}

// PrintingStep says what must be printed before the field can play from its folders, if anything.
func PrintingStep(e *tournament.Event) (what message.Message, due bool) {
	folders := Statuses(e)
	if !slices.ContainsFunc(folders, func(f Status) bool { return f.State != NotPrinted }) {
		return message.New("folder.step.print"), true
	}
	count := len(UnprintedSheets(e, folders))
	for _, folder := range folders {
		count += len(folder.Outdated)
	}
	return message.New("folder.step.print-sheets", "Count", count), count > 0
}

// ToHandOut lists the folders that are still at the desk and have yet to be played from.
func ToHandOut(folders []Status) (numbers []roster.Number) {
	for _, folder := range folders {
		if folder.Record.Whereabouts == ledger.AtDesk && folder.State != Entered {
			numbers = append(numbers, folder.Number)
		}
	}
	return numbers
}

// Move records where preliminary folders are.
func Move(e *tournament.Event, numbers []roster.Number, to ledger.Whereabouts) error {
	index := NewIndex(e)
	for _, number := range numbers {
		if err := index.checkHeld(number); err != nil {
			return err
		}
		e.Folders.Edit(sheetcode.Preliminary, int(number)).Whereabouts = to
	}
	return nil
}

// MarkSheet records the condition of a sheet of a preliminary folder.
func MarkSheet(e *tournament.Event, number roster.Number, sheet int, condition ledger.SheetCondition) error {
	index := NewIndex(e)
	if err := index.checkHeld(number); err != nil {
		return err
	}
	if count := index.Contents(number).SheetCount(e.Settings); sheet < sheetcode.TournamentSheet || sheet > count {
		return message.New("folder.no-such-sheet", "Sheet", sheet, "Total", count)
	}
	folder := e.Folders.Edit(sheetcode.Preliminary, int(number))
	folder.Faults = slices.DeleteFunc(folder.Faults, func(f ledger.SheetFault) bool { return f.Sheet == sheet })
	if condition != ledger.SheetIntact {
		folder.Faults = append(folder.Faults, ledger.SheetFault{Sheet: sheet, Condition: condition})
		slices.SortFunc(folder.Faults, func(a, b ledger.SheetFault) int { return a.Sheet - b.Sheet })
	}
	return nil
}

func (b *Index) checkHeld(number roster.Number) error {
	if b.holders[number] == 0 {
		return message.New("folder.not-held", "Number", number)
	}
	return nil
}
