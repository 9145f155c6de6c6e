package scanimport

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// resultPlace is a player's line of a bout. A slip fills the opponent's line too.
type resultPlace struct {
	e *tournament.Event
	scanned.Subject
}

func (p resultPlace) opponent() roster.ID {
	pairing, _ := p.e.PairingOf(p.Bout, p.Player)
	return pairing.Opponent(p.Player)
}

// lines keeps a note on the Edge point, which is not read.
func (p resultPlace) lines(m scanned.Marks) []tournament.SheetLine {
	lines := []tournament.SheetLine{{Bout: p.Bout, Player: p.Player, Tally: rules.NewTally(m.Figures...)}}
	if p.Kind == scanned.ResultSlip {
		lines = append(lines, lines[0].Mirror(p.opponent()))
	}
	for i, line := range lines {
		former, _ := p.e.Line(p.Bout, line.Player)
		lines[i].EdgeUsed = former.EdgeUsed
	}
	return lines
}

func (p resultPlace) compare(m scanned.Marks) (taken, same bool) {
	differs := false
	for _, line := range p.lines(m) {
		if former, found := p.e.Line(p.Bout, line.Player); found {
			taken, differs = true, differs || former != line
		}
	}
	return taken, taken && !differs
}

func (p resultPlace) doubt(m scanned.Marks) scanned.Doubt {
	pairing, paired := p.e.PairingOf(p.Bout, p.Player)
	switch {
	case slices.Contains(m.Figures, scanned.Unknown):
		return scanned.Incomplete
	case p.e.Settings.Pack().Check(rules.NewTally(m.Figures...)) != nil:
		return scanned.Impossible
	case !paired || !p.e.IsPlayed(pairing):
		return scanned.NotPlayed
	case slices.ContainsFunc(p.e.Rulings, func(r tournament.Ruling) bool {
		return r.Kind != tournament.AdjustPoints && r.Bout == p.Bout && pairing.Has(r.Player)
	}):
		return scanned.Ruled
	}
	// After the round is closed, a line may still confirm the opponent's, which changes nothing.
	if other, _ := p.e.Line(p.Bout, p.opponent()); p.e.Closed() && (other.Player == 0 || !other.HasScore() || other.Reversed() != rules.NewTally(m.Figures...)) {
		return scanned.Closed
	}
	return ""
}

func (p resultPlace) enter(m scanned.Marks) error {
	if len(m.Figures) != len(p.e.Settings.Pack().Columns()) || slices.Contains(m.Figures, scanned.Unknown) {
		return message.New("scan.needs-all-figures")
	}
	if err := p.e.RecordAll(p.lines(m)); err != nil || len(m.Ticks) == 0 {
		return err
	}
	return p.enterVictims(m)
}

func (p resultPlace) describe(m scanned.Marks) message.Message {
	var pairs []message.Message
	figure := func(n int) string {
		if n == scanned.Unknown {
			return "?"
		}
		return strconv.Itoa(n)
	}
	for pair := range slices.Chunk(m.Figures, 2) {
		pairs = append(pairs, message.Plain(strings.Join(xslices.Map(pair, figure), ":")))
	}
	return rules.Dotted(pairs...)
}

func (p resultPlace) entry() message.Message {
	if line, found := p.e.Line(p.Bout, p.Player); found {
		return line.Describe(p.e.Settings.Pack())
	}
	if line, found := p.e.Line(p.Bout, p.opponent()); found && p.Kind == scanned.ResultSlip {
		line.Tally = line.Reversed()
		return line.Describe(p.e.Settings.Pack())
	}
	return message.Message{}
}
