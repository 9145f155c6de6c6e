package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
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
	case rules.SettingBouts, rules.SettingWinPoints, rules.SettingDrawPoints, rules.SettingLossPoints, rules.SettingWalkoverPoints, rules.SettingWalkoverKills, rules.SettingCut:
		if e.Closed() {
			return ErrLockedByClosing.With("Setting", s)
		}
		if s == rules.SettingBouts && e.FirstOpenBout() > e.Settings.Bouts {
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
	for _, change := range former.Changes(next) {
		if err := e.Locked(change.Setting); err != nil {
			return err
		}
	}
	if played := e.FirstOpenBout() - 1; e.HasResults() && (next.Bouts > former.Bouts || next.Bouts < played) {
		return message.New("setting.only_drop_bouts", "Min", max(1, played), "Max", former.Bouts)
	}
	e.Settings = next
	e.dropBoutsAfter(next.Bouts)
	if e.Drawn() && (next.Pairing != former.Pairing || next.Pairing == rules.Fixed && next.Bouts > former.Bouts) {
		e.reschedule()
	}
	e.fitPools()
	return nil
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
