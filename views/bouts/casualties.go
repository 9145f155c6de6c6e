package bouts

import (
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/forces"
	"boutdesk/views/ui"
)

func unitsLetter(c ui.Translator) letterKey {
	return letterKey{ui.KeyHelp{Key: c.T("key.space"), Does: c.T("casualties.key")}, ' '}
}

// tickUnits fills the cursor's box from the units that were destroyed and crippled, if its score is their BV.
func (s *sheet) tickUnits() {
	if s.at == len(s.rows) || !playerforce.SlipsListUnits(s.ctx.Event()) {
		return
	}
	r := s.rows[s.at]
	column, victim := r.columns[s.box], r.result.Opponent(r.player)
	if column.IsConceded() {
		victim = r.player
	}
	if column.Score.From != rules.EnemyBV {
		s.ctx.Toasts.Warn(s.ctx.T("casualties.other-score", "Score", column))
		return
	}
	forces.AskCasualties(s.ctx, tournament.Appearance{Game: tournament.Game{Bout: r.result.Bout}, Player: victim}, column.Score, func(bv int) {
		if now, ok := s.current(); ok {
			now.digits[s.box], now.mark = bv, ""
			s.forward()
			s.Refresh()
		}
	})
}
