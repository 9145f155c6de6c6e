package scanimport

import (
	"cmp"
	"slices"

	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/printing/form"
)

// enemyNames is the fingerprint of the units that a table's slip lists: in each player's column, those of the other.
func enemyNames(e *tournament.Event, p tournament.Pairing) form.Fingerprint {
	return form.FingerprintOf(slices.Concat(playerforce.SlipUnits(e, p.B, armoury.Table()), playerforce.SlipUnits(e, p.A, armoury.Table()))...)
}

// victims is the units that are ticked in one column of a slip.
type victims struct {
	tournament.Casualties
	fielded []force.Unit
	// twice is set if a unit has both of its boxes crossed. It then counts as destroyed.
	twice bool
}

// victims splits a slip's ticks by column. Each unit has two boxes: destroyed, and then crippled.
func (p resultPlace) victims(m scanned.Marks) (columns [2]victims) {
	first := 0
	for side, owner := range []roster.ID{p.opponent(), p.Player} {
		v, size := &columns[side], len(p.e.Forces.Of(owner).Members)
		v.Appearance = tournament.Appearance{Player: owner, Game: tournament.Game{Bout: p.Bout}}
		v.fielded = playerforce.Fielded(p.e, v.Appearance, armoury.Table()).Units
		for number := 1; number <= size; number++ {
			destroyed, crippled := slices.Contains(m.Ticks, first+2*number-1), slices.Contains(m.Ticks, first+2*number)
			if v.twice = v.twice || destroyed && crippled; destroyed {
				v.Destroyed = append(v.Destroyed, number)
			} else if crippled {
				v.Crippled = append(v.Crippled, number)
			}
		}
		first += 2 * size
	}
	return columns
}

func (v victims) numbers() []int { return slices.Concat(v.Destroyed, v.Crippled) }

// sums returns what the ticks come to in each score that is worked out from them, by the index of its figure.
func (v victims) sums(e *tournament.Event, side int) map[int]int {
	sums := map[int]int{}
	for _, made := range e.Settings.Pack().Made() {
		if made.Score.From == rules.EnemyBV {
			sums[made.Index+side] = playerforce.EnemyBV(made.Score, v.fielded, v.Casualties)
		}
	}
	return sums
}

// addUp fills in the figures that the players left to the ticks, and doubts those that the ticks contradict.
func (p resultPlace) addUp(m scanned.Marks) scanned.Marks {
	m.Figures = slices.Clone(m.Figures)
	doubtIf := func(condition bool, doubt scanned.Doubt) {
		if condition {
			m.Doubt = cmp.Or(m.Doubt, doubt)
		}
	}
	for side, v := range p.victims(m) {
		ticked := v.numbers()
		doubtIf(v.twice, scanned.TwoMarks)
		for _, number := range ticked {
			doubtIf(!slices.ContainsFunc(v.fielded, func(u force.Unit) bool { return u.Number == number }), scanned.OtherSum)
		}
		for i, sum := range v.sums(p.e, side) {
			if m.Figures[i] == scanned.Unknown {
				// A column without any mark may mean nothing destroyed, or may have been forgotten.
				doubtIf(len(ticked) == 0, scanned.Incomplete)
				m.Figures[i] = sum
			}
			doubtIf(len(ticked) > 0 && m.Figures[i] != sum, scanned.OtherSum)
		}
	}
	return m
}

// enterVictims stores the ticks that add up to their figures, unless the desk has ticked that player's units itself.
func (p resultPlace) enterVictims(m scanned.Marks) error {
	for side, v := range p.victims(m) {
		_, typed := playerforce.CasualtiesOf(p.e, v.Appearance)
		fits := !typed && len(v.numbers()) > 0
		for i, sum := range v.sums(p.e, side) {
			fits = fits && m.Figures[i] == sum
		}
		if !fits {
			continue
		}
		if err := playerforce.SetCasualties(p.e, v.Casualties); err != nil {
			return err
		}
	}
	return nil
}
