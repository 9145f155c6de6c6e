package tournament

import (
	"boutdesk/model/message"
)

// Closed reports whether the preliminary round is over and the seeds are fixed.
func (e *Event) Closed() bool { return len(e.Seeds) > 0 }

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
	if standings.Cut == 0 {
		block(message.New("closing.nobody"))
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
	e.Seeds = e.Standings().Qualifiers()
	return nil
}

// Reopen takes the seeds back. What was entered in the main round is lost, so
// that must be agreed to with discard.
func (e *Event) Reopen(discard bool) error {
	if e.Main.Begun() && !discard {
		return message.New("closing.main_round_begun")
	}
	e.Seeds = nil
	e.resetMainRound()
	return nil
}
