package knockout

import (
	"slices"
	"time"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Qualifier is a player in the main round. The zero value is nobody.
type Qualifier struct {
	ID   roster.ID
	Seed int
	Name string
	// FixedTable is the table that the player must have, or 0.
	FixedTable int
	// Gone is set for a player whom the list of players has as withdrawn or
	// excluded. They lose the first bout that has no result.
	Gone Ground
}

// Corner is one side of a bout: a place in the bracket, and whoever has reached it.
type Corner struct {
	Qualifier
	Bout BoutID
	Side Side
	// Label names the place, and its folder: "Seed 4", "Winner of 1–8".
	Label message.Message
	// Pending says that the player is not known yet. A corner without a player
	// that is not pending stays empty.
	Pending bool
	// Exit has a Ground if the player is out.
	Exit Exit
	// Log is this round's. A line-up that is Carried over stands in it as if typed.
	Log      Log
	Carried  bool
	Force    Force
	Breaches Breaches
	// Late is by how much the log missed the deadline.
	Late time.Duration
}

// Empty reports whether nobody has this place, or ever will.
func (c Corner) Empty() bool { return c.ID == 0 && !c.Pending }

// Out reports whether the player is excluded or absent.
func (c Corner) Out() bool { return c.Exit.Ground != "" }

// Legal reports whether a line-up has been typed and meets the specifications.
func (c Corner) Legal() bool { return c.Log.Typed && len(c.Breaches) == 0 }

// LineUpWords gives the line-up as written, with its totals or else its breaches.
func (c Corner) LineUpWords() message.Message {
	if len(c.Breaches) > 0 {
		return message.New("knockout.line-up.illegal", "Numbers", FormatLineUp(c.Log.LineUp), "Breaches", c.Breaches)
	}
	return message.New("knockout.line-up.legal", "Numbers", FormatLineUp(c.Log.LineUp), "Totals", c.Force.Totals())
}

// Slot numbers the corners of a round from 1, from the top of the bracket down.
func (c Corner) Slot() int { return 2*c.Bout.Index + c.Side.Index() + 1 }

// Message is the player's name, or else the name of the place.
func (c Corner) Message() message.Message {
	switch {
	case c.ID != 0:
		return message.Plain(c.Name)
	case c.Pending:
		return c.Label
	}
	return message.New("knockout.place.empty")
}

// Bout is one pairing of the bracket with all that is known about it.
type Bout struct {
	ID BoutID
	// Table is 0 for a bye.
	Table   int
	Corners [2]Corner
	// Result is the zero value until HasResult.
	Result    Result
	HasResult bool
	Verdict   Verdict

	format *Format
}

// Corner returns one side.
func (b Bout) Corner(side Side) Corner { return b.Corners[side.Index()] }

// Players are A and B.
func (b Bout) Players() [2]roster.ID { return [2]roster.ID{b.Corners[0].ID, b.Corners[1].ID} }

// Names are those of A and B.
func (b Bout) Names() [2]string { return [2]string{b.Corners[0].Name, b.Corners[1].Name} }

// Paired reports whether the bout has two players.
func (b Bout) Paired() bool { return b.Corners[0].ID != 0 && b.Corners[1].ID != 0 }

// Playable reports whether the bout has two players, neither of whom is out.
func (b Bout) Playable() bool { return b.Paired() && !b.Corners[0].Out() && !b.Corners[1].Out() }

// Open reports whether the bout still waits for its verdict.
func (b Bout) Open() bool { return !b.Verdict.Decided() }

// HasForces reports whether both line-ups are known, so that the units' fates can decide.
func (b Bout) HasForces() bool { return len(b.Corners[0].Force) > 0 && len(b.Corners[1].Force) > 0 }

// Winner is who advances, or nobody.
func (b Bout) Winner() Qualifier { return b.qualifier(b.Verdict.Winner) }

// Loser is who lost to the winner, or nobody.
func (b Bout) Loser() Qualifier { return b.qualifier(b.Verdict.Winner.Other()) }

func (b Bout) qualifier(side Side) Qualifier {
	if side == Nobody {
		return Qualifier{}
	}
	return b.Corner(side).Qualifier
}

// Message is the verdict as one sentence, or what the bout waits for.
func (b Bout) Message() message.Message { return b.Verdict.Explain(b.Names()) }

// Contest puts a report on this bout before the verdict table.
func (b Bout) Contest(report Report) Contest {
	a, z := b.Corners[0], b.Corners[1]
	return Contest{[2]Ground{a.Exit.Ground, z.Exit.Ground}, [2]Force{a.Force, z.Force}, report, b.format != nil && b.format.WipedOutLoses}
}

// Judge gives the verdict that a result would lead to.
func (b Bout) Judge(result Result) Verdict {
	a, z := b.Corners[0], b.Corners[1]
	if a.Pending || z.Pending {
		return Verdict{Need: NeedPlayers}
	}
	if !b.Paired() {
		if alone := only(a.ID != 0 && !a.Out(), z.ID != 0 && !z.Out()); alone != Nobody {
			return Verdict{Basis: Bye, Winner: alone}
		}
		return Verdict{Basis: NoPlayers}
	}
	scored := result.Report.Scores != nil && b.GoesByScores()
	if scored {
		result.Report.Fates = [2][]Fate{} // the outcome rule decides, whatever became of the units
	}
	verdict := b.Contest(result.Report).Judge()
	if verdict.Need == NeedResult && scored {
		verdict = b.byScores(*result.Report.Scores)
	}
	if result.Winner == Nobody || !b.Playable() {
		return verdict
	}
	desk := Verdict{Basis: Entered, Winner: result.Winner, Kills: verdict.Kills, HasScore: verdict.HasScore, Reason: result.Reason}
	if result.Reason != "" {
		desk.Basis = Overruled
	} else if verdict.Need == NeedChoice {
		desk.Basis = ChosenAfterDraw
	}
	return desk
}

// BlankReport has a line for every unit of both forces, with none shot down.
func (b Bout) BlankReport() Report {
	var report Report
	for i, corner := range b.Corners {
		report.Fates[i] = xslices.Map(corner.Force, func(u Unit) Fate { return Fate{Number: u.Number} })
	}
	return report
}

// accepts reports whether a result is about these two players and their present forces.
func (b Bout) accepts(result Result) bool {
	if result.Bout != b.ID || !b.Paired() || result.Players != b.Players() {
		return false
	}
	if !result.Report.HasFates() {
		return true
	}
	for i, corner := range b.Corners {
		fates := result.Report.Fates[i]
		unreported := func(u Unit) bool { return result.Report.FateOf(corner.Side, u.Number).Number != u.Number }
		if len(fates) != len(corner.Force) || len(fates) == 0 || slices.ContainsFunc(corner.Force, unreported) {
			return false
		}
	}
	return true
}
