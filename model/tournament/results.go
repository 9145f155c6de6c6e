package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// ResultState says what a pairing's result rests on, or why there is none.
type ResultState string

// The states of a result. The first three do not count.
const (
	Open        ResultState = "open"        // no line with a score yet
	Unreadable  ResultState = "unreadable"  // both lines are blank or illegible
	Disputed    ResultState = "disputed"    // the two lines disagree
	Unconfirmed ResultState = "unconfirmed" // one line only
	Confirmed   ResultState = "confirmed"   // both lines agree
	Ruled       ResultState = "ruled"       // set by a ruling
	ByForfeit   ResultState = "forfeit"     // one or both did not play
	ByBye       ResultState = "bye"
)

// Message names the state.
func (s ResultState) Message() message.Message { return message.New("results.state." + string(s)) }

// Settled reports whether the desk has nothing left to do for the result.
func (s ResultState) Settled() bool { return s != Open && s != Unreadable && s != Disputed }

// Result is the outcome of a pairing, with what it was derived from.
type Result struct {
	Pairing
	State          ResultState
	ScoreA, ScoreB rules.Result
	// Counts is set once the scores are part of the standings. A bye or a
	// withdrawal's forfeit is settled at once, but counts only when its bout has begun.
	Counts       bool
	LineA, LineB *SheetLine
	Ruling       *Ruling
}

// ScoreOf returns one player's score.
func (r Result) ScoreOf(id roster.ID) rules.Result {
	if id == r.A {
		return r.ScoreA
	}
	return r.ScoreB
}

// LineOf returns one player's line, or nil.
func (r Result) LineOf(id roster.ID) *SheetLine {
	if id == r.A {
		return r.LineA
	}
	return r.LineB
}

// Results derives the result of every pairing, by bout and table.
func (e *Event) Results() []Result {
	sheets, pack, lastBout := e.sheets(), e.Settings.Pack(), e.lastBoutEntered()
	results := make([]Result, len(e.Pairings))
	// A bout in which nobody has to play is over as soon as those before it are.
	firstAwaited := e.Settings.Bouts + 1
	for i, p := range e.Pairings {
		results[i] = e.result(pack, p, sheets)
		if !results[i].State.Settled() {
			firstAwaited = min(firstAwaited, p.Bout)
		}
	}
	for i := range results {
		r := &results[i]
		r.Counts = r.State.Settled() && (r.Bout <= lastBout || r.Bout < firstAwaited)
	}
	return results
}

// ResultsOf picks one player's results.
func ResultsOf(results []Result, id roster.ID) []Result {
	return xslices.Filter(results, func(r Result) bool { return r.Has(id) })
}

// Unsettled picks the results that the desk has yet to enter or settle.
func Unsettled(results []Result) []Result {
	return xslices.Filter(results, func(r Result) bool { return !r.State.Settled() })
}

// InState picks the results in any of the given states.
func InState(results []Result, states ...ResultState) []Result {
	return xslices.Filter(results, func(r Result) bool { return slices.Contains(states, r.State) })
}

// result asks, in this order: the desk's ruling, who was there, the two lines.
func (e *Event) result(pack rules.Pack, p Pairing, sheets sheetIndex) Result {
	r := Result{Pairing: p, LineA: sheets.lines[seat{p.Bout, p.A}], LineB: sheets.lines[seat{p.Bout, p.B}], Ruling: sheets.ruling(p)}
	goneA, goneB := e.isAbsent(p.A, p.Bout, r.LineA), e.isAbsent(p.B, p.Bout, r.LineB)
	switch {
	case p.IsBye():
		r.State = ByBye
		if !goneA {
			r.ScoreA = pack.Walkover()
		}
	case r.Ruling != nil:
		r.State = Ruled
		r.ScoreA, r.ScoreB = ruledScores(pack, *r.Ruling)
		if r.Ruling.Player == p.B {
			r.ScoreA, r.ScoreB = r.ScoreB, r.ScoreA
		}
	case goneA || goneB:
		r.State = ByForfeit
		r.ScoreA, r.ScoreB = withoutPlay(pack, goneA || r.LineA.forfeited()), withoutPlay(pack, goneB || r.LineB.forfeited())
	default:
		r.State, r.ScoreA, r.ScoreB = compareLines(pack, r.LineA, r.LineB)
	}
	return r
}

// isAbsent holds for a player who had left or not yet come, unless their own sheet shows that they played.
func (e *Event) isAbsent(id roster.ID, bout int, line *SheetLine) bool {
	if id == 0 || line.scored() {
		return false
	}
	p, err := e.player(id)
	return err == nil && !p.Attends(bout)
}

func (l *SheetLine) scored() bool    { return l != nil && l.HasScore() }
func (l *SheetLine) forfeited() bool { return l != nil && l.Mark == Forfeited }

func compareLines(pack rules.Pack, a, b *SheetLine) (state ResultState, scoreA, scoreB rules.Result) {
	switch {
	case a.forfeited() && b.scored() && pack.Lead(b.Tally) <= 0, b.forfeited() && a.scored() && pack.Lead(a.Tally) <= 0:
		state = Disputed
	case a.forfeited() || b.forfeited():
		state, scoreA, scoreB = ByForfeit, withoutPlay(pack, a.forfeited()), withoutPlay(pack, b.forfeited())
	case a.scored() && b.scored() && a.Tally != b.Reversed():
		state = Disputed
	case a.scored() && b.scored():
		state, scoreA, scoreB = Confirmed, pack.Played(a.Tally), pack.Played(b.Tally)
	case a.scored():
		state, scoreA, scoreB = Unconfirmed, pack.Played(a.Tally), pack.Played(a.Reversed())
	case b.scored():
		state, scoreA, scoreB = Unconfirmed, pack.Played(b.Reversed()), pack.Played(b.Tally)
	case a != nil && b != nil:
		state = Unreadable
	default:
		state = Open
	}
	return state, scoreA, scoreB
}

// withoutPlay is one player's result in a bout that was forfeited, by them or only by the opponent.
func withoutPlay(pack rules.Pack, forfeits bool) rules.Result {
	if forfeits {
		return pack.Forfeit()
	}
	return pack.Walkover()
}

func ruledScores(pack rules.Pack, r Ruling) (player, opponent rules.Result) {
	if r.Kind == SetResult {
		return pack.Played(r.Tally), pack.Played(r.Reversed())
	}
	return pack.Forfeit(), withoutPlay(pack, r.Kind == BothForfeit)
}

// DescribeDispute shows both lines of a pairing with both names.
func (e *Event) DescribeDispute(r Result) message.Message {
	line := func(l *SheetLine) message.Message {
		if l == nil {
			return message.New("results.no_line")
		}
		return l.Claim(e.Settings.Pack())
	}
	return message.New("results.dispute", "Bout", r.Bout, "Table", r.Table,
		"A", e.Label(r.A), "LineA", line(r.LineA), "B", e.Label(r.B), "LineB", line(r.LineB))
}

// Places lists where the first few of these results are.
func Places(results []Result) message.Message {
	pairings := xslices.Map(results, func(r Result) Pairing { return r.Pairing })
	return FirstFew(pairings, 4)
}

// FirstFew lists some items, and shows that there are more.
func FirstFew[T any](items []T, few int) message.Message {
	if len(items) > few {
		return message.New("tournament.and_more", "Items", items[:few])
	}
	return message.New("plain", "Text", items)
}

// ResultWith is what a result would be with these lines in place of the stored ones.
// It lets the desk see a disagreement while the sheet is still in hand.
func (e *Event) ResultWith(r Result, lines ...SheetLine) Result {
	sheets := sheetIndex{
		lines:   map[seat]*SheetLine{{r.Bout, r.A}: r.LineA, {r.Bout, r.B}: r.LineB},
		rulings: map[seat]*Ruling{{r.Bout, r.A}: r.Ruling},
	}
	for _, line := range lines {
		sheets.lines[seat{line.Bout, line.Player}] = &line
	}
	return e.result(e.Settings.Pack(), r.Pairing, sheets)
}
