package app

import (
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// RecordLines enters or corrects lines of tournament sheets as one action, such as a whole folder.
func (d *Desk) RecordLines(lines ...tournament.SheetLine) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		a, pack := Action{Kind: "lines-recorded"}, e.Settings.Pack()
		var changes []message.Message
		var named roster.ID
		for _, line := range lines {
			former, corrected := e.Line(line.Bout, line.Player)
			if err := e.Record(line); err != nil {
				return a, err
			}
			if corrected && former == line {
				continue
			}
			change := message.New("did.line", "Bout", line.Bout, "Line", line.Describe(pack))
			if corrected {
				change = message.New("did.line_corrected", "Bout", line.Bout, "Line", line.Describe(pack), "Former", former.Describe(pack))
			}
			if line.Player != named {
				named = line.Player
				change = message.New("did.line_of", "Player", e.Label(line.Player), "Line", change)
			}
			a.Concern(e, line.Bout, line.Player)
			changes = append(changes, change)
		}
		a.What = message.New("did.lines", "Lines", changes)
		return a, nil
	})
}

// ClearLines forgets a player's lines of the given bouts.
func (d *Desk) ClearLines(player roster.ID, bouts ...int) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		a := Action{Kind: "lines-cleared"}
		var cleared []message.Message
		for _, bout := range bouts {
			if line, ok := e.Line(bout, player); ok {
				cleared = append(cleared, message.New("did.line", "Bout", bout, "Line", line.Describe(e.Settings.Pack())))
				a.Concern(e, bout, player)
				e.ClearLine(bout, player)
			}
		}
		a.What = message.New("did.lines_cleared", "Player", e.Label(player), "Lines", cleared)
		return a, nil
	})
}

// Rule stores a ruling with its reason. An exclusion is a change of the field: see ChangeField.
func (d *Desk) Rule(r tournament.Ruling) error {
	return d.actOnRuling("ruling-made", "did.ruled", r, (*tournament.Event).Rule)
}

// Revoke takes a ruling back.
func (d *Desk) Revoke(r tournament.Ruling) error {
	return d.actOnRuling("ruling-revoked", "did.revoked", r, (*tournament.Event).Revoke)
}

func (d *Desk) actOnRuling(kind, key string, r tournament.Ruling, change func(*tournament.Event, tournament.Ruling) error) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		a := Action{Kind: kind, What: message.New(key, "Ruling", e.DescribeRuling(r)), Reason: r.Reason}
		a.Concern(e, r.Bout, r.Player)
		return a, change(e, r)
	})
}
