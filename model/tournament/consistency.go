package tournament

import (
	"fmt"
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/timetable"
	"boutdesk/model/unit"
)

// Bounds far beyond anything real, which keep nonsense from costing time or memory.
const (
	maxUnitFigure = 2000
	maxUnitParts  = 500
)

// CheckConsistency finds a fact that the rules' own methods could not have
// stored. It is for events that come from outside, such as edited JSON.
func (e *Event) CheckConsistency() error {
	if err := e.Settings.Validate(); err != nil {
		return err
	}
	c := checker{Event: e, pack: e.Settings.Pack(), players: map[roster.ID]bool{}, seats: map[seat]bool{}, taken: map[any]bool{}}
	c.want(between(e.Details.Code, 1, MaxCode), "details/code")
	c.want(e.Details.Paper == A4 || e.Details.Paper == Letter, "details/paper")
	c.want(len(e.Players) <= MaxPlayers, "players")
	checkEach(&c, "players", e.Players, c.player)
	checkEach(&c, "tables", e.Tables, func(t Table) bool { return between(t.Number, 1, MaxTable) })
	checkEach(&c, "pools", e.Pools, func(p BoutPool) bool { return validEntries(p.A) && validEntries(p.B) })
	checkEach(&c, "pairings", e.Pairings, c.pairing)
	checkEach(&c, "lines", e.Lines, c.line)
	checkEach(&c, "rulings", e.Rulings, c.ruling)
	checkEach(&c, "sword_fights", e.SwordFights, validFight)
	c.want(len(e.Seeds) <= int(knockout.Last32) && len(slices.Compact(slices.Sorted(slices.Values(e.Seeds)))) == len(e.Seeds), "seeds")
	checkEach(&c, "seeds", e.Seeds, func(id roster.ID) bool { return c.players[id] })
	checkEach(&c, "main/plans", e.Main.Plans, func(p knockout.Plan) bool { return isRound(p.From) && validEntries(p.Pool) })
	checkEach(&c, "main/signals", e.Main.Signals, func(s knockout.Signal) bool { return isRound(s.Round) })
	checkEach(&c, "main/logs", e.Main.Logs, func(l knockout.Log) bool { return isRound(l.Round) && c.players[l.Player] })
	checkEach(&c, "main/exits", e.Main.Exits, func(x knockout.Exit) bool {
		return isRound(x.Round) && c.players[x.Player] && slices.Contains(knockout.Grounds(), x.Ground)
	})
	checkEach(&c, "main/results", e.Main.Results, func(r knockout.Result) bool {
		return isRound(r.Bout.Round) && isSide(r.Winner) && isSide(r.Report.Surrendered) && isSide(r.Report.Fight.Winner)
	})
	checkEach(&c, "marks", e.Marks, func(m Mark) bool {
		i := c.pack.AwardIndex(m.Award)
		return i >= 0 && c.players[m.Player] && between(m.Value, 0, c.pack.Awards[i].Max) && c.once(Mark{Award: m.Award, Player: m.Player})
	})
	checkEach(&c, "prizes", e.Prizes, func(p Prize) bool { return p.Name.Len() <= rules.MaxName && (p.Winner == 0 || c.players[p.Winner]) })
	checkEach(&c, "players", e.Players, func(p roster.Player) bool { return p.Account.Validate() == nil })
	_, err := timetable.New(e.Timetable)
	c.want(err == nil, "timetable")
	c.want(between(e.Details.Days(), 1, timetable.MaxDays) && e.Details.Fee.Validate() == nil, "details")
	c.want(!e.ClosedWithoutCut || e.Drawn() && !e.Settings.HasKnockOut(), "closed_without_cut")
	c.want(len(e.Seeds) <= e.Settings.Cut, "seeds")
	checkEach(&c, "main/results", e.Main.Results, func(r knockout.Result) bool {
		return r.Report.Scores == nil || !e.Settings.IsChampionship() && c.pack.Check(*r.Report.Scores) == nil
	})
	return c.fault
}

// checker remembers what it has seen, and the first fault.
type checker struct {
	*Event
	pack    rules.Pack
	players map[roster.ID]bool
	seats   map[seat]bool
	// taken holds whatever may occur only once.
	taken    map[any]bool
	lastID   roster.ID
	lastBout int
	fault    error
}

func (c *checker) want(ok bool, field string) {
	if !ok && c.fault == nil {
		c.fault = message.New("consistency.impossible", "Field", "/"+field)
	}
}

func checkEach[T any](c *checker, field string, facts []T, valid func(T) bool) {
	for i, fact := range facts {
		if !valid(fact) {
			c.want(false, fmt.Sprintf("%s/%d", field, i))
		}
	}
}

func between(n, low, high int) bool { return low <= n && n <= high }

func (c *checker) once(key any) bool {
	free := !c.taken[key]
	c.taken[key] = true
	return free
}

func (c *checker) player(p roster.Player) bool {
	inOrder := c.lastID < p.ID && p.ID <= c.LastID
	c.lastID, c.players[p.ID] = p.ID, true
	ownNumber := p.Number == 0 || p.Left.Cause == roster.Replaced || c.once(p.Number)
	causes := []roster.Cause{"", roster.NoShow, roster.Withdrawn, roster.Excluded, roster.Replaced}
	return inOrder && ownNumber && slices.Contains(causes, p.Left.Cause) &&
		between(int(p.Number), 0, int(MaxNumber)) && between(p.FixedTable, 0, MaxTable)
}

func (c *checker) pairing(p Pairing) bool {
	type tableInBout struct{ bout, table int }
	if !between(p.Bout, max(1, c.lastBout), c.Settings.Bouts) || !c.sits(p.Bout, p.A) {
		return false
	}
	if c.lastBout = p.Bout; p.IsBye() {
		return p.Table == 0
	}
	return c.sits(p.Bout, p.B) && between(p.Table, 1, MaxPlayers) && c.once(tableInBout{p.Bout, p.Table})
}

func validFight(f SwordFight) bool {
	return (f.Winner == f.A || f.Winner == f.B) && slices.Contains(f.Tie, f.A) && slices.Contains(f.Tie, f.B)
}

func (c *checker) sits(bout int, id roster.ID) bool {
	free := !c.seats[seat{bout, id}]
	c.seats[seat{bout, id}] = true
	return free && c.players[id]
}

func (c *checker) line(l SheetLine) bool {
	at := seat{l.Bout, l.Player}
	return c.seats[at] && c.once(at) && c.pack.Check(l.Tally) == nil &&
		slices.Contains([]LineMark{"", Blank, Illegible, Forfeited}, l.Mark)
}

func (c *checker) ruling(r Ruling) bool {
	if r.Kind == AdjustPoints {
		return c.players[r.Player]
	}
	return slices.Contains(RulingKinds(), r.Kind) && c.seats[seat{r.Bout, r.Player}] && c.pack.Check(r.Tally) == nil
}

func isRound(r knockout.Round) bool {
	return r >= knockout.Final && r <= knockout.Last32 && r&(r-1) == 0
}

func isSide(s knockout.Side) bool { return s == knockout.Nobody || s == knockout.A || s == knockout.B }

func validEntries(entries []unit.Entry) bool {
	return len(entries) <= knockout.MaxPool && !slices.ContainsFunc(entries, func(entry unit.Entry) bool {
		return entry.Crew.Check() != nil || !validUnit(entry.Unit)
	})
}

// validUnit bounds the figures for which a record sheet draws a pip or a box each.
func validUnit(u unit.Unit) bool {
	figures := []int{u.Tons, u.HeatSinks.Count}
	for _, s := range u.Sections {
		figures = append(figures, s.Armour, s.RearArmour, s.Structure, len(s.Slots))
	}
	for _, m := range u.Equipment {
		figures = append(figures, m.Shots)
	}
	return slices.Min(figures) >= 0 && slices.Max(figures) <= maxUnitFigure && len(u.Sections)+len(u.Equipment) <= maxUnitParts
}
