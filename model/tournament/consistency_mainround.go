package tournament

import (
	"fmt"
	"slices"

	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
)

func (c *checker) mainRound() {
	main := c.Main
	checkEach(c, "main/plans", main.Plans, func(p knockout.Plan) bool {
		return isRound(p.From) && validEntries(p.Pool) && forcerule.CheckComputed(p.Specs.More) == nil
	})
	checkEach(c, "main/move_ups", main.MoveUps, func(m knockout.MoveUp) bool {
		return c.known(m.Leaver) && (m.Successor == 0 || c.known(m.Successor)) && c.known(m.Level...)
	})
	checkEach(c, "main/signals", main.Signals, func(s knockout.Signal) bool { return isRound(s.Round) })
	// A number that the pool lacks is no fault here: a line-up is stored as it was written.
	checkEach(c, "main/logs", main.Logs, func(l knockout.Log) bool {
		return isRound(l.Round) && c.known(l.Player) && len(l.LineUp) <= knockout.MaxPool
	})
	checkEach(c, "main/exits", main.Exits, func(x knockout.Exit) bool {
		return isRound(x.Round) && c.known(x.Player) && slices.Contains(knockout.Grounds(), x.Ground)
	})
	checkEach(c, "main/results", main.Results, func(r knockout.Result) bool {
		isBout := isRound(r.Bout.Round) && between(r.Bout.Index, 0, int(r.Bout.Round)/2-1) || r.Bout == knockout.ThirdPlace
		return isBout && c.once(r.Bout) && c.known(r.Players[:]...) && r.Players[0] != r.Players[1] &&
			isSide(r.Winner) && isSide(r.Report.Surrendered) && isSide(r.Report.Fight.Winner)
	})
	if c.fault != nil || len(main.Results) == 0 {
		return
	}
	bracket := c.Bracket()
	for i, result := range main.Results {
		field := fmt.Sprint("main/results/", i)
		bout, _ := bracket.Bout(result.Bout)
		if bout.Players() == result.Players {
			c.wantNo(bout.CheckReport(result), field)
		} else {
			// A later pairing may have changed since, as when a player came back. The first ones follow from the seeds alone.
			c.want(result.Bout.Round < bracket.First, field)
		}
	}
}

func isRound(r knockout.Round) bool {
	return r >= knockout.Final && r <= knockout.Last32 && r&(r-1) == 0
}

func isSide(s knockout.Side) bool { return s == knockout.Nobody || s == knockout.A || s == knockout.B }
