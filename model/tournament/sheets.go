package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// HasScore reports whether the line gives the scores.
func (l SheetLine) HasScore() bool { return l.Mark == "" }

// Describe words the line as the desk would read it out: "2:1", or its mark.
func (l SheetLine) Describe(pack rules.Pack) message.Message {
	score := pack.Describe(l.Tally)
	if !l.HasScore() {
		score = l.Mark.Message()
	}
	if l.EdgeUsed {
		return message.New("results.with_edge", "Score", score)
	}
	return score
}

// Message names the mark.
func (m LineMark) Message() message.Message { return message.New("results.mark." + string(m)) }

// HasResults reports whether any line or ruling has been entered.
func (e *Event) HasResults() bool { return len(e.Lines) > 0 || len(e.Rulings) > 0 }

// Line finds what a player's sheet says about a bout.
func (e *Event) Line(bout int, id roster.ID) (SheetLine, bool) {
	return xslices.Find(e.Lines, isLineOf(bout, id))
}

func isLineOf(bout int, id roster.ID) func(SheetLine) bool {
	return func(l SheetLine) bool { return l.Bout == bout && l.Player == id }
}

// Record enters or corrects one line of a tournament sheet. A line that
// disagrees with the opponent's is stored all the same.
func (e *Event) Record(line SheetLine) error {
	if _, err := e.contested(line.Bout, line.Player); err != nil {
		return err
	}
	switch line.Mark {
	case "":
		if err := e.Settings.Pack().Check(line.Tally); err != nil {
			return err
		}
	case Blank, Illegible, Forfeited:
		line.Tally = rules.Tally{}
	default:
		return message.New("results.unknown_kind", "Kind", string(line.Mark))
	}
	e.Lines = xslices.Put(e.Lines, line, isLineOf(line.Bout, line.Player))
	return nil
}

// ClearLine forgets a line that was entered by mistake.
func (e *Event) ClearLine(bout int, id roster.ID) {
	e.Lines = slices.DeleteFunc(e.Lines, isLineOf(bout, id))
}

// contested finds the pairing in which a player has an opponent.
func (e *Event) contested(bout int, id roster.ID) (Pairing, error) {
	player, err := e.player(id)
	p, paired := e.PairingOf(bout, id)
	switch {
	case err != nil:
	case !e.Drawn():
		err = message.New("draw.not_drawn")
	case bout < 1 || bout > e.Settings.Bouts:
		err = message.New("results.no_such_bout", "Bout", bout, "Bouts", e.Settings.Bouts)
	case bout > e.PairedBouts():
		err = message.New("results.not_paired", "Bout", bout)
	case !paired:
		err = message.New("results.not_in_bout", "Player", player.Label(), "Bout", bout)
	case p.IsBye():
		err = message.New("results.has_bye", "Player", player.Label(), "Bout", bout)
	}
	return p, err
}

// seat is one player in one bout.
type seat struct {
	bout   int
	player roster.ID
}

// sheetIndex finds lines and rulings quickly.
type sheetIndex struct {
	lines   map[seat]*SheetLine
	rulings map[seat]*Ruling
}

func (e *Event) sheets() sheetIndex {
	index := sheetIndex{lines: make(map[seat]*SheetLine, len(e.Lines)), rulings: map[seat]*Ruling{}}
	lines := slices.Clone(e.Lines) // results point to them, and must outlast a correction
	for i := range lines {
		index.lines[seat{lines[i].Bout, lines[i].Player}] = &lines[i]
	}
	for _, r := range e.Rulings {
		index.rulings[seat{r.Bout, r.Player}] = &r
	}
	return index
}

// lastBoutEntered is the last bout that has a line or a ruling, or zero.
func (e *Event) lastBoutEntered() (last int) {
	for i := range e.Lines {
		last = max(last, e.Lines[i].Bout)
	}
	for _, r := range e.Rulings {
		last = max(last, r.Bout)
	}
	return last
}

func (s sheetIndex) ruling(p Pairing) *Ruling {
	if r := s.rulings[seat{p.Bout, p.A}]; r != nil {
		return r
	}
	return s.rulings[seat{p.Bout, p.B}]
}

// touch reports whether anything has been entered about a pairing.
func (s sheetIndex) touch(p Pairing) bool {
	return s.lines[seat{p.Bout, p.A}] != nil || s.lines[seat{p.Bout, p.B}] != nil || s.ruling(p) != nil
}

// Mirror is the line that would confirm l on the opponent's sheet.
func (l SheetLine) Mirror(opponent roster.ID) SheetLine {
	return SheetLine{Bout: l.Bout, Player: opponent, Tally: l.Reversed()}
}

// Claim is Describe with what the line means for its player, as two sheets that both say 2:1 look alike but disagree.
func (l SheetLine) Claim(pack rules.Pack) message.Message {
	if !l.HasScore() {
		return l.Describe(pack)
	}
	outcome := [...]string{"lost", "drawn", "won"}[1+cmp.Compare(pack.Lead(l.Tally), 0)]
	return message.New("results.claim."+outcome, "Score", l.Describe(pack))
}

// Upheld is the ruling that lets l stand against the opponent's line. A blank or illegible line has none.
func (l SheetLine) Upheld() (ruling Ruling, ok bool) {
	ruling = Ruling{Kind: SetResult, Bout: l.Bout, Player: l.Player, Tally: l.Tally}
	if l.Mark == Forfeited {
		ruling.Kind = Forfeit
	}
	return ruling, l.HasScore() || l.Mark == Forfeited
}

// Disagreements lists the results that wait for the desk: their two lines disagree, or neither can be read.
func Disagreements(results []Result) []Result { return InState(results, Disputed, Unreadable) }

// RecordAll records a sheet's lines in turn, and stops at the first that is refused.
func (e *Event) RecordAll(lines []SheetLine) error {
	for _, line := range lines {
		if err := e.Record(line); err != nil {
			return err
		}
	}
	return nil
}

// FoldersOut lists the numbers of the folders that lack a line for a bout that was to be played.
func (e *Event) FoldersOut(results []Result) []roster.Number {
	var out []roster.Number
	for _, r := range InState(results, Open, Unconfirmed) {
		for _, id := range [...]roster.ID{r.A, r.B} {
			if p, _ := e.Player(id); r.LineOf(id) == nil {
				out = append(out, p.Number)
			}
		}
	}
	slices.Sort(out)
	return slices.Compact(out)
}
