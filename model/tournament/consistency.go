package tournament

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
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
	checkEach(&c, "tables", e.Tables, func(t Table) bool { return between(t.Number, 1, MaxTable) && c.once(Table{Number: t.Number}) })
	c.texts()
	checkEach(&c, "pools", e.Pools, func(p BoutPool) bool { return validEntries(p.A) && validEntries(p.B) })
	checkEach(&c, "pairings", e.Pairings, c.pairing)
	checkEach(&c, "lines", e.Lines, c.line)
	checkEach(&c, "rulings", e.Rulings, c.ruling)
	checkEach(&c, "sword_fights", e.SwordFights, c.fight)
	c.want(len(e.Seeds) <= int(knockout.Last32) && len(slices.Compact(slices.Sorted(slices.Values(e.Seeds)))) == len(e.Seeds), "seeds")
	checkEach(&c, "seeds", e.Seeds, func(id roster.ID) bool { return c.players[id] })
	c.mainRound()
	c.forces()
	checkEach(&c, "scans", e.Scans, scanned.Sheet.IsValid)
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

// wantNo is want for a check that gives its own reason.
func (c *checker) wantNo(err error, field string) {
	if err != nil && c.fault == nil {
		c.fault = message.New("consistency.refused", "Field", "/"+field, "Cause", err)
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

func (c *checker) fight(f SwordFight) bool {
	return (f.Winner == f.A || f.Winner == f.B) && f.A != f.B && slices.Contains(f.Tie, f.A) && slices.Contains(f.Tie, f.B) && c.known(f.Tie...)
}

func (c *checker) known(ids ...roster.ID) bool {
	return !slices.ContainsFunc(ids, func(id roster.ID) bool { return !c.players[id] })
}

// texts holds names to the limits of the actions that set them.
func (c *checker) texts() {
	c.wantNo(new(Event).ChangeDetails(c.Details), "details")
	for i, p := range c.Players {
		c.wantNo(p.Validate(), fmt.Sprint("players/", i))
	}
	for i, t := range c.Tables {
		c.wantNo(new(Event).SetTable(t), fmt.Sprint("tables/", i))
	}
	c.want(utf8.RuneCountInString(c.Hall.Notice) <= MaxNotice, "hall/notice")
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

func validEntries(entries []unit.Entry) bool {
	return len(entries) <= knockout.MaxPool && !slices.ContainsFunc(entries, func(entry unit.Entry) bool {
		return entry.Crew.Check() != nil || !validUnit(entry.Unit)
	})
}

// validUnit bounds the figures for which a record sheet draws a pip or a box each.
func validUnit(u unit.Unit) bool {
	figures := []int{u.HeatSinks.Count}
	for _, s := range u.Sections {
		figures = append(figures, s.Armour, s.RearArmour, s.Structure, len(s.Slots))
	}
	for _, m := range u.Equipment {
		figures = append(figures, m.Shots)
	}
	return between(u.Tons, 0, unit.MaxAttachedTons) && (u.Sheet == nil || len(u.Sheet.Pages) <= unit.MaxAttachedPages) &&
		slices.Min(figures) >= 0 && slices.Max(figures) <= maxUnitFigure && len(u.Sections)+len(u.Equipment) <= maxUnitParts
}
