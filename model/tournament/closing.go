package tournament

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Closed reports whether the preliminary round is over and the seeds are fixed.
func (e *Event) Closed() bool { return len(e.Seeds) > 0 || e.ClosedWithoutCut }

// OpenItem is something that the desk should know before it closes the round.
type OpenItem struct {
	What message.Message
	// Blocks is set if the round cannot be closed meanwhile.
	Blocks bool
}

// OpenItems lists what is still open in the preliminary round, the weightiest first.
func (e *Event) OpenItems() []OpenItem {
	if !e.Drawn() {
		return []OpenItem{{message.New("draw.not_drawn"), true}}
	}
	var items []OpenItem
	block := func(what message.Message) { items = append(items, OpenItem{what, true}) }
	results, standings := e.Results(), e.Standings()
	if open := InState(results, Open); len(open) > 0 {
		block(message.New("closing.open", "Count", len(open), "Where", Places(open)))
	}
	for _, r := range InState(results, Disputed, Unreadable) {
		block(e.DescribeDispute(r))
	}
	if next := e.PairedBouts() + 1; next <= e.Settings.Bouts {
		block(message.New("closing.unpaired", "Bout", next))
	}
	if owed := standings.Owed; len(owed) > 0 {
		block(message.New("closing.fights", "Count", len(owed), "Next", e.DescribeSwordFight(owed[0])))
	}
	if standings.Cut == 0 && e.Settings.HasKnockOut() {
		block(message.New("closing.nobody"))
	}
	for _, level := range runs(standings.Rows, func(r Row) int { return r.Place }) {
		if len(level) > 1 && level[0].Qualifies && !standings.Provisional() {
			items = append(items, OpenItem{What: message.New("closing.seeded_by_lot", "Players", FirstFew(e.Labels(idsOf(level)), 6), "Place", level[0].Place)})
		}
	}
	for i, award := range e.Settings.Own.Awards {
		unjudged := xslices.Count(idsOf(standings.Rows), func(id roster.ID) bool {
			return !slices.ContainsFunc(e.Marks, func(m Mark) bool { return m.Player == id && m.Award == award.ID })
		})
		if unjudged > 0 && e.Settings.Own.Matters(i) {
			items = append(items, OpenItem{What: message.New("closing.unjudged", "Award", award, "Count", unjudged)})
		}
	}
	if single := InState(results, Unconfirmed); len(single) > 0 {
		items = append(items, OpenItem{What: message.New("closing.unconfirmed", "Count", len(single), "Where", Places(single))})
	}
	return items
}

// CanClose returns the first thing that keeps the seeds from being fixed, or nil.
func (e *Event) CanClose() error {
	for _, item := range e.OpenItems() {
		if item.Blocks {
			return message.New("closing.blocked", "Why", item.What)
		}
	}
	return nil
}

// Close ends the preliminary round and stores the qualifiers as the seeds.
func (e *Event) Close() error {
	if e.Closed() {
		return message.New("closing.already")
	}
	if err := e.CanClose(); err != nil {
		return err
	}
	e.Seeds, e.ClosedWithoutCut = e.Standings().Qualifiers(), !e.Settings.HasKnockOut()
	return nil
}

// Reopen takes the seeds back. What was entered in the main round is lost, so
// that must be agreed to with discard.
func (e *Event) Reopen(discard bool) error {
	if e.Main.Begun() && !discard {
		return message.New("closing.main_round_begun")
	}
	e.Seeds, e.ClosedWithoutCut = nil, false
	for i := range e.Players {
		e.Players[i].Left.AfterClosing = false
	}
	e.resetMainRound()
	return nil
}

// Reseed fixes the seeds afresh after a correction. Knock-out bouts between the
// same two players stand; to drop any other must be agreed to with discard. While
// the correction has left something open, such as a sword fight, it reopens the round instead.
func (e *Event) Reseed(discard bool) error {
	if !e.SeedsOutdated() {
		return nil
	}
	if e.ReseedingReopens() {
		return e.Reopen(discard)
	}
	if e.reseedingCosts().Serious && !discard {
		return message.New("closing.main_round_begun")
	}
	e.Seeds, _ = e.seedsFrom(e.Standings())
	e.Main = e.Bracket().ValidFacts()
	return nil
}

// ReseedingReopens reports whether a correction has left something to settle before there can be new seeds.
func (e *Event) ReseedingReopens() bool {
	_, settled := e.seedsFrom(e.Standings())
	return !settled || e.CanClose() != nil
}

// reseedingCosts tells what Reseed would do to the main round.
func (e *Event) reseedingCosts() knockout.Consequences {
	reseeded := *e
	if !e.ReseedingReopens() {
		reseeded.Seeds, _ = e.seedsFrom(e.Standings())
		return knockout.Compare(e.Bracket(), reseeded.Bracket(), knockout.BoutID{})
	}
	if !e.Main.Begun() {
		return knockout.Consequences{}
	}
	return knockout.Consequences{Serious: true, Lines: []message.Message{message.New("closing.discards_all")}}
}

// SeedsOutdated reports whether the standings no longer bear out the seeds as announced.
func (e *Event) SeedsOutdated() bool {
	if !e.Closed() {
		return false
	}
	s := e.Standings()
	seeds, _ := e.seedsFrom(s)
	return s.Provisional() || !slices.Equal(e.Seeds, seeds)
}

// SeedChange is a player whose seed or place would change. Zero means no seed.
type SeedChange struct {
	Player   roster.ID
	From, To int
}

// Review is what a correction does to the qualification.
type Review struct {
	// Seeds compares the seeds as announced with the corrected standings.
	Seeds []SeedChange
	// Places lists who moves in the standings, after a change of a pack's rules or once they are final.
	Places []SeedChange
	// Owed lists the sword fights now needed, Lapsed those that the correction
	// has made void, and Counted those that still count.
	Owed, Lapsed, Counted []SwordFight
	// Unsettled is set if the correction leaves a result open or disputed.
	Unsettled bool
	// MainRoundBegun is set if re-seeding would discard something.
	MainRoundBegun bool
	// MainRound says, bout by bout, what re-seeding would change and discard.
	MainRound []message.Message
}

// Matters reports whether the desk should see the review before it saves the correction.
func (r Review) Matters() bool {
	return len(r.Seeds)+len(r.Places)+len(r.Owed)+len(r.Lapsed) > 0 || r.Unsettled
}

// ReviewCorrection compares an event with its corrected copy. Given the same
// event twice, it shows how the standings differ from the seeds.
func ReviewCorrection(before, after *Event) Review {
	showsPlaces := after.ClosedWithoutCut || rulesChanged(before, after)
	if !showsPlaces && !after.Closed() && len(before.SwordFights) == 0 {
		return Review{}
	}
	was, is := before.Standings(), after.Standings()
	var places []SeedChange
	if showsPlaces {
		places = moves(was, is)
	}
	if !after.Closed() && len(was.Counted) == 0 {
		return Review{Places: places}
	}
	review := Review{Places: places, Owed: is.Owed, Counted: is.Counted, Unsettled: after.Closed() && !is.Complete}
	for _, f := range was.Counted {
		if is.Complete && !slices.ContainsFunc(is.Counted, f.Same) {
			review.Lapsed = append(review.Lapsed, f)
		}
	}
	if !after.Closed() {
		if len(review.Lapsed) == 0 && slices.EqualFunc(was.Owed, is.Owed, SwordFight.Same) {
			review.Owed = nil
		}
		return review
	}
	costs := after.reseedingCosts()
	review.MainRoundBegun, review.MainRound = costs.Serious, costs.Lines
	qualifiers, _ := after.seedsFrom(is)
	for _, row := range is.Rows {
		id := row.Player.ID
		if from, to := slices.Index(after.Seeds, id)+1, slices.Index(qualifiers, id)+1; from != to {
			review.Seeds = append(review.Seeds, SeedChange{id, from, to})
		}
	}
	return review
}

// rulesChanged reports whether a pack's rules have changed under results that were entered.
func rulesChanged(before, after *Event) bool {
	underPack := !before.Settings.IsChampionship() || !after.Settings.IsChampionship()
	return underPack && after.HasResults() && len(before.Settings.Changes(after.Settings)) > 0
}

func moves(was, is Standings) (changes []SeedChange) {
	former := make(map[roster.ID]int, len(was.Rows))
	for _, row := range was.Rows {
		former[row.Player.ID] = row.Place
	}
	for _, row := range is.Rows {
		if id := row.Player.ID; former[id] != row.Place {
			changes = append(changes, SeedChange{id, former[id], row.Place})
		}
	}
	return changes
}

// DescribeSeedChange puts a change of seed into words.
func (e *Event) DescribeSeedChange(c SeedChange) message.Message {
	switch player := e.Label(c.Player); {
	case c.From == 0:
		return message.New("closing.qualifies", "Player", player, "To", c.To)
	case c.To == 0:
		return message.New("closing.drops_out", "Player", player, "From", c.From)
	default:
		return message.New("closing.moves", "Player", player, "From", c.From, "To", c.To)
	}
}
