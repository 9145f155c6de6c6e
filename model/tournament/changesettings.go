package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// The two common reasons why a setting cannot be changed.
var (
	ErrLockedByResult  = message.New("setting.locked_by_result")
	ErrLockedByClosing = message.New("setting.locked_by_closing")
)

// Locked says what keeps a setting from being changed, or returns nil. The
// count of bouts stays open for as long as unplayed bouts can be dropped.
func (e *Event) Locked(s rules.Setting) error {
	switch s {
	case rules.SettingPairing, rules.SettingMechsPerBout:
		if e.HasResults() || e.Closed() {
			return ErrLockedByResult.With("Setting", s)
		}
	case rules.SettingBouts, rules.SettingWinPoints, rules.SettingDrawPoints, rules.SettingLossPoints, rules.SettingWalkoverPoints, rules.SettingWalkoverKills, rules.SettingCut,
		rules.SettingScores, rules.SettingDecidedBy, rules.SettingDrawWithin, rules.SettingSteps, rules.SettingRanking:
		if e.Closed() {
			return ErrLockedByClosing.With("Setting", s)
		}
		if s == rules.SettingBouts && e.FirstOpenBout() > e.Settings.Bouts {
			return ErrLockedByResult.With("Setting", s)
		}
	case rules.SettingKnockOutDraw:
		if len(e.Main.Results) > 0 {
			return ErrLockedByResult.With("Setting", s)
		}
	default:
		flipped := e.Settings
		for _, sw := range flipped.Switches() {
			*sw.Value = *sw.Value != (sw.Setting == s)
		}
		return e.checkMainRoundSettings(flipped)
	}
	return nil
}

// ChangeSettings applies new settings and fits the schedule and the pools to them.
func (e *Event) ChangeSettings(next rules.Settings) error {
	if err := next.Validate(); err != nil {
		return err
	}
	former := e.Settings
	if next.Pairing == rules.RoundRobin && e.Drawn() && !e.HasResults() { // the field sets the count
		var err error
		if former.Pairing == rules.RoundRobin {
			next.Bouts = former.Bouts
		} else if next.Bouts, err = roundRobinBouts(len(e.regulars())); err != nil {
			return err
		}
	}
	for _, change := range former.Changes(next) {
		if err := e.Locked(change.Setting); err != nil {
			return err
		}
	}
	if played := e.FirstOpenBout() - 1; e.HasResults() && (next.Bouts > former.Bouts || next.Bouts < played) {
		return message.New("setting.only_drop_bouts", "Min", max(1, played), "Max", former.Bouts)
	}
	if err := e.convertScores(next.Pack()); err != nil {
		return err
	}
	e.Settings = next
	e.dropBoutsAfter(next.Bouts)
	if e.Drawn() && (next.Pairing != former.Pairing || next.Pairing != rules.Swiss && next.Bouts > former.Bouts) {
		e.reschedule()
	}
	e.fitPools()
	return nil
}

// convertScores fits what was entered to other scores and awards, unless some of it would be lost.
func (e *Event) convertScores(next rules.Pack) (err error) {
	former := e.Settings.Pack()
	convert := func(t rules.Tally) rules.Tally {
		converted, refusal := former.Convert(t, next)
		err = cmp.Or(err, refusal)
		return converted
	}
	lines := xslices.Map(e.Lines, func(l SheetLine) SheetLine { l.Tally = convert(l.Tally); return l })
	rulings := xslices.Map(e.Rulings, func(r Ruling) Ruling { r.Tally = convert(r.Tally); return r })
	for _, mark := range e.Marks {
		if i := next.AwardIndex(mark.Award); err == nil && (i < 0 || next.Awards[i].Max < mark.Value) {
			err = message.New("award.in-use", "Award", former.Awards[former.AwardIndex(mark.Award)], "Player", e.Label(mark.Player), "Value", mark.Value)
		}
	}
	if err == nil {
		e.Lines, e.Rulings = lines, rulings
	}
	return err
}

// roundRobinBouts is how many bouts it takes for everybody in a field to meet everybody.
func roundRobinBouts(players int) (int, error) {
	bouts := max(1, players-1+players%2)
	if bouts > rules.MaxBouts {
		return 0, message.New("draw.round_robin_too_large", "Players", players, "Bouts", bouts, "Max", rules.MaxBouts+1)
	}
	return bouts, nil
}

// dropBoutsAfter forgets the later bouts, and that anybody was to join in one of them.
func (e *Event) dropBoutsAfter(last int) {
	e.Pairings = slices.DeleteFunc(e.Pairings, func(p Pairing) bool { return p.Bout > last })
	for i := range e.Players {
		switch p := &e.Players[i]; {
		case p.JoinsAt > last:
			p.Number, p.JoinsAt, p.StandIn, p.Left = 0, 0, false, roster.Departure{}
		case p.Left.Cause == roster.Replaced && p.Left.FromBout > last:
			p.Left.Cause = roster.Withdrawn
		}
	}
}
