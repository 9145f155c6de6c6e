package referee_test

import (
	"errors"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/assets/locale"
	"boutdesk/model/swordfight"
	"boutdesk/model/tournament"
	"boutdesk/views/referee"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type blank struct{}

func (blank) Content() fyne.CanvasObject { return widgets.Column() }
func (blank) Refresh()                   {}
func (blank) Help() ui.Help              { return ui.Help{} }

type fight struct {
	*uitest.Driver
	saved   bool
	winner  swordfight.Side
	rolls   []swordfight.Roll
	edge    []swordfight.Side
	failure error
}

func start(t *testing.T, language locale.Language, hits [2]int, mayRoll bool) *fight {
	t.Helper()
	e := tournament.New("Test", 1)
	e.Settings.MayRollDice = mayRoll
	f := &fight{Driver: uitest.Open(t, apptest.NewDesk(t, e), language, func(*ui.Context) ui.Screen { return blank{} })}
	duel := referee.Duel{Names: [2]string{"07 Ada Lindqvist", "12 Ben Müller"}, Hits: hits}
	referee.Show(f.Context, duel, func(winner swordfight.Side, rolls []swordfight.Roll, edge []swordfight.Side) error {
		f.saved, f.winner, f.rolls, f.edge = f.failure == nil, winner, rolls, edge
		return f.failure
	})
	return f
}

func (f *fight) want(t *testing.T, winner swordfight.Side, rolls ...swordfight.Roll) {
	t.Helper()
	if !f.saved || f.HasDialog() || f.winner != winner || !slices.Equal(f.rolls, rolls) {
		t.Errorf("saved %v: winner %d after %v, want %d after %v", f.saved, f.winner, f.rolls, winner, rolls)
	}
}

func TestAFightByKeyboard(t *testing.T) {
	f := start(t, locale.English, [2]int{0, 2}, false)
	f.Expect("07 Ada Lindqvist strikes", "2 hits, conscious")
	f.Type("62\n7")
	f.Expect("12 Ben Müller strikes", "A die shows 1 to 6, not 7")
	f.Type("14")
	f.Expect("12 Ben Müller parries a hit")
	f.Press(fyne.KeyBackspace)
	f.Type("34")
	f.Expect("12 Ben Müller needs 7 or more to stay conscious")
	f.Type("r")
	f.Expect("does not let Boutdesk roll")
	f.Type("24")
	f.Expect("3 hits, unconscious", "07 Ada Lindqvist wins")
	f.Capture("referee-won")
	f.Type("\n")
	f.want(t, swordfight.A, swordfight.Roll{6, 2}, swordfight.Roll{3, 4}, swordfight.Roll{2, 4})
}

func TestEdgeOnTheOpponentsStrike(t *testing.T) {
	f := start(t, locale.German, [2]int{5, 5}, true)
	f.Type("6234ee")
	f.Expect("Edge: 07 Ada Lindqvist schlägt zu")
	f.Capture("referee-spender")
	f.Type("2")
	f.Expect("zuerst mit A oder B")
	f.Type("b2")
	f.Expect("12 Ben Müller setzt den Edgepunkt ein")
	f.Capture("referee-edge")
	f.Type("32263\n")
	f.want(t, swordfight.B, swordfight.Roll{-6, -2}, swordfight.Roll{2, 3}, swordfight.Roll{3, 4}, swordfight.Roll{2, 2}, swordfight.Roll{6, 3})
	if !slices.Equal(f.edge, []swordfight.Side{swordfight.B}) {
		t.Errorf("Edge was spent by %v", f.edge)
	}
}

func TestNeitherARerollNorAPointIsUsedTwice(t *testing.T) {
	f := start(t, locale.English, [2]int{}, false)
	f.Type("23ea45e")
	f.Expect("has been made again already")
	f.Type("33ea")
	f.Expect("has already spent")
	f.Tap("Spends Edge (B)")
	f.Type("4422e")
	f.Expect("Both players have spent")
}

func TestOnlyTheWinner(t *testing.T) {
	f := start(t, locale.English, [2]int{}, false)
	f.Type("\nab\n")
	f.want(t, swordfight.B)
}

func TestRollingForThemEndsTheFight(t *testing.T) {
	f := start(t, locale.English, [2]int{4, 4}, true)
	for i := 0; i < 200 && !f.saved; i++ {
		f.Type("r\n")
	}
	replayed, err := swordfight.Replay([2]int{4, 4}, f.rolls)
	if winner, over := replayed.Winner(); err != nil || !over || winner != f.winner {
		t.Errorf("%v is no win for %d: %v", f.rolls, f.winner, err)
	}
}

func TestRollsSurviveEscapeAndAFailedSave(t *testing.T) {
	f := start(t, locale.English, [2]int{5, 5}, false)
	f.Type("6234")
	f.Press(fyne.KeyEscape)
	f.Expect("2 rolls")
	f.Type("\n")
	f.failure = errors.New("the disk is full")
	f.Type("\n")
	f.Expect("the disk is full")
	f.failure = nil
	f.Type("\n")
	f.want(t, swordfight.A, swordfight.Roll{6, 2}, swordfight.Roll{3, 4})
}

func TestCancelAsksBeforeItDiscardsRolls(t *testing.T) {
	f := start(t, locale.English, [2]int{}, false)
	f.Type("23")
	f.Tap("Cancel")
	f.Expect("1 roll has not been saved")
	f.Tap("Discard the rolls")
	if f.saved || f.HasDialog() {
		t.Errorf("saved %v:\n%s", f.saved, f.Text())
	}
}
