package knockout

import (
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// Contest is all that the verdict table looks at.
type Contest struct {
	// Out says why a side is excluded or absent; it is empty for one that is there.
	Out           [2]Ground
	Forces        [2]Force
	Report        Report
	WipedOutLoses bool
}

// Steps is the number of rows in the verdict table.
const Steps = 6

// A step decides the bout, asks for more, or passes with false.
type step func(Contest) (Verdict, bool)

// ladder is the order in which the rules try to settle a bout. The last step settles all that reaches it.
var ladder = [Steps]step{byConcession, byMutualDestruction, byKills, byBattleValue, byDamageTaken, bySwordFight}

// Judge works down the verdict table as far as the report allows.
func (c Contest) Judge() Verdict {
	for i := 0; ; i++ {
		if verdict, done := ladder[i](c); done {
			verdict.Step, verdict.Kills, verdict.HasScore = i+1, c.kills(), c.Report.HasFates()
			return verdict
		}
	}
}

func byConcession(c Contest) (Verdict, bool) {
	out := only(c.Out[0] != "", c.Out[1] != "")
	switch {
	case out != Nobody:
		return Verdict{Basis: Walkover, Winner: out.Other(), Ground: c.Out[out.Index()]}, true
	case c.Out[0] != "":
		return Verdict{Basis: BothOut}, true
	case c.Report.Surrendered != Nobody:
		return Verdict{Basis: Surrender, Winner: c.Report.Surrendered.Other()}, true
	case !c.Report.HasFates():
		return Verdict{Need: NeedResult}, true
	}
	return Verdict{}, false
}

func byMutualDestruction(c Contest) (Verdict, bool) {
	switch {
	case !c.wipedOut(A) || !c.wipedOut(B):
		return Verdict{}, false
	case c.Report.SameTurn == nil:
		return Verdict{Need: NeedSameTurn}, true
	case !*c.Report.SameTurn:
		return Verdict{}, false
	}
	var hits [2]int
	for i, given := range c.Report.PilotHits {
		if !c.Forces[i].HasPilots() {
			continue
		}
		if given == nil {
			return Verdict{Need: NeedPilotHits}, true
		}
		hits[i] = *given
	}
	if dead := only(hits[0] >= tables.FatalPilotHits, hits[1] >= tables.FatalPilotHits); dead != Nobody {
		return Verdict{Basis: DeadPilot, Winner: dead.Other(), Figures: hits}, true
	}
	if hits[0] >= tables.FatalPilotHits {
		hits = [2]int{}
	}
	return c.swordFight(MutualSwordFight, hits), true
}

func byKills(c Contest) (Verdict, bool) {
	kills := c.kills()
	winner, wiped := higher(kills), only(c.wipedOut(A), c.wipedOut(B))
	if wiped != Nobody && (winner == Nobody || winner == wiped && c.WipedOutLoses) {
		return Verdict{Basis: WipedOut, Winner: wiped.Other(), Figures: kills}, true
	}
	return Verdict{Basis: MoreKills, Winner: winner, Figures: kills, Warn: winner == wiped}, winner != Nobody
}

func byBattleValue(c Contest) (Verdict, bool) {
	bv := [2]int{c.fallen(B).Totals().BV, c.fallen(A).Totals().BV}
	return Verdict{Basis: MoreBV, Winner: higher(bv), Figures: bv}, bv[0] != bv[1]
}

func byDamageTaken(c Contest) (Verdict, bool) {
	var lost [2]int
	for i, fates := range c.Report.Fates {
		for _, fate := range fates {
			if fate.ShotDown {
				continue
			}
			if fate.PointsLost == nil {
				return Verdict{Need: NeedPointsLost}, true
			}
			lost[i] += *fate.PointsLost
		}
	}
	return Verdict{Basis: LessDamage, Winner: higher(lost).Other(), Figures: lost}, lost[0] != lost[1]
}

func bySwordFight(c Contest) (Verdict, bool) { return c.swordFight(LevelSwordFight, [2]int{}), true }

func (c Contest) swordFight(basis Basis, hits [2]int) Verdict {
	verdict := Verdict{Basis: basis, Figures: hits, Need: NeedSwordFight}
	if fight := c.Report.Fight; fight.Winner != Nobody && fight.StartingHits == hits {
		verdict.Winner, verdict.Need = fight.Winner, ""
	}
	return verdict
}

// fallen is the part of a side's force that was shot down.
func (c Contest) fallen(side Side) Force {
	return xslices.Filter(c.Forces[side.Index()], func(u Unit) bool { return c.Report.FateOf(side, u.Number).ShotDown })
}

func (c Contest) kills() [2]int { return [2]int{len(c.fallen(B)), len(c.fallen(A))} }

func (c Contest) wipedOut(side Side) bool { return len(c.fallen(side)) == len(c.Forces[side.Index()]) }

// UnequalSurvivors says how many units each side has left, if step 4 was reached with
// different numbers. The rule's wording assumes the same number, so the desk must be told.
func (c Contest) UnequalSurvivors(names [2]string) (note message.Message, unequal bool) {
	const byBV = 4
	left := [2]int{len(c.Forces[0]) - len(c.fallen(A)), len(c.Forces[1]) - len(c.fallen(B))}
	note = message.New("knockout.unequal-survivors", "First", names[0], "For", left[0], "Second", names[1], "Against", left[1])
	return note, left[0] != left[1] && c.Judge().Step >= byBV
}

// Questions lists what the verdict asks on its way down the table, answered or not.
func (c Contest) Questions() []Need {
	verdict := c.Judge()
	var asked []Need
	if verdict.Step > 1 && c.wipedOut(A) && c.wipedOut(B) {
		asked = append(asked, NeedSameTurn)
	}
	if verdict.Step == 2 && verdict.Need != NeedSameTurn && (c.Forces[0].HasPilots() || c.Forces[1].HasPilots()) {
		asked = append(asked, NeedPilotHits)
	}
	if verdict.Step >= 5 && !c.wipedOut(A) {
		asked = append(asked, NeedPointsLost)
	}
	if verdict.BySwordFight() {
		asked = append(asked, NeedSwordFight)
	}
	return asked
}
