package views

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

const (
	fieldSize   = 33
	leaver      = roster.Number(33)
	leavesAfter = 2
	lostFolder  = roster.Number(20)
)

// tally is a player's sheet and totals, worked out here without the program's rules.
type tally struct {
	number                roster.Number
	digits                string
	points, kills, losses int
}

func (t *tally) add(kills, losses int) {
	t.points, t.kills, t.losses = t.points+1+cmp.Compare(kills, losses), t.kills+kills, t.losses+losses
}

func better(a, b tally) int {
	return cmp.Or(b.points-a.points, b.kills-a.kills, b.kills*a.losses-a.kills*b.losses)
}

// play rolls every bout, and returns the sheets by number.
func play(e *tournament.Event, rng *rand.Rand) []tally {
	sheets := make([]tally, fieldSize)
	of := func(id roster.ID) *tally {
		p, _ := e.Player(id)
		sheets[p.Number-1].number = p.Number
		return &sheets[p.Number-1]
	}
	for _, p := range e.Pairings {
		switch a := of(p.A); {
		case p.IsBye() || p.Bout > leavesAfter && of(p.B).number == leaver:
			a.add(1, 0)
		case p.Bout > leavesAfter && a.number == leaver:
			of(p.B).add(1, 0)
		default:
			kills, losses, b := rng.IntN(3), rng.IntN(3), of(p.B)
			a.add(kills, losses)
			b.add(losses, kills)
			a.digits += fmt.Sprint(kills) + fmt.Sprint(losses)
			b.digits += fmt.Sprint(losses) + fmt.Sprint(kills)
		}
	}
	return sheets
}

// threeLevelForEighth rolls days until seven players are clear and the next three are level.
func threeLevelForEighth(e *tournament.Event) (sheets, ranked []tally) {
	for rng := rand.New(rand.NewPCG(1, 1)); ; {
		sheets = play(e, rng)
		ranked = slices.Clone(sheets[:leaver-1])
		slices.SortStableFunc(ranked, better)
		var level []int
		for i := range 10 {
			if better(ranked[i], ranked[i+1]) == 0 {
				level = append(level, i+1)
			}
		}
		if slices.Equal(level, []int{8, 9}) {
			return sheets, ranked
		}
	}
}

func TestThirtyThreePlayersByKeyboardGiveTheRightEight(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{Players: fieldSize, Stage: tournament.Registration})
	s.Ctrl(fyne.Key4)
	s.Type("\n")
	s.Type(leaver.String())
	s.Press(fyne.KeyF7)
	s.Type(fmt.Sprint(leavesAfter+1, "\n"))
	sheets, ranked := threeLevelForEighth(s.event())

	// The second player of a table claims a kill too many, or too few.
	numberOf := func(id roster.ID) roster.Number { p, _ := s.event().Player(id); return p.Number }
	table := s.event().Pairings[slices.IndexFunc(s.event().Pairings, func(p tournament.Pairing) bool {
		return !p.IsBye() && numberOf(p.A) != lostFolder && numberOf(p.B) != lostFolder
	})]
	wrong := &sheets[numberOf(table.B)-1]
	wrong.digits = fmt.Sprint((wrong.digits[0]-'0'+1)%3) + wrong.digits[1:]

	s.Ctrl(fyne.Key6)
	for _, sheet := range sheets {
		if sheet.number != lostFolder {
			s.Type(fmt.Sprintf("%d\n%s\n", sheet.number, sheet.digits))
		}
	}
	s.Expect("To settle (1)", "1 folder to enter: 20")
	s.Press(fyne.KeyF4)
	s.Type("\n\nBoth players were asked\n")

	// Of the three, the higher number wins each sword fight.
	s.Ctrl(fyne.KeyG)
	for range 3 {
		fight := s.event().Standings().Owed[0]
		s.Press(fyne.KeyF2)
		s.Type(map[bool]string{true: "a\n", false: "b\n"}[numberOf(fight.A) > numberOf(fight.B)])
	}
	s.Press(fyne.KeyF4, fyne.KeyReturn)

	var got, want []roster.Number
	for _, id := range s.event().Seeds {
		got = append(got, numberOf(id))
	}
	for _, player := range append(ranked[:7:7], ranked[9]) {
		want = append(want, player.number)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the seeds are %v, want %v\n%s", got, want, s.Text())
	}
}
